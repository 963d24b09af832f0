package redis

import (
	"context"
	"sync"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store/internal/groupcommit"
)

// pipelines send the appends of many rooms in one round trip. Each shard has its own,
// so that one that has stopped answering holds up no other.
//
// go-redis can do this itself, but calls that experimental.
type pipelines struct {
	client  goredis.UniversalClient
	sending sync.WaitGroup

	mu     sync.Mutex
	shards map[string]*groupcommit.Queue[*goredis.Cmd] // by address; nil once closed
}

func newPipelines(client goredis.UniversalClient) *pipelines {
	return &pipelines{client: client, shards: map[string]*groupcommit.Queue[*goredis.Cmd]{}}
}

// send returns the command's error. Only if that is nil may its value be read.
func (p *pipelines) send(ctx context.Context, key string, cmd *goredis.Cmd) error {
	server, err := serverFor(ctx, p.client, key)
	if err != nil {
		return err
	}
	queue := p.queueFor(server.Options().Addr)
	if queue == nil {
		return groupcommit.ErrClosed
	}
	return queue.Do(ctx, cmd)
}

func (p *pipelines) queueFor(address string) *groupcommit.Queue[*goredis.Cmd] {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shards != nil && p.shards[address] == nil {
		// A batch doesn't wait for the one before, which may be on a dead connection.
		p.shards[address] = groupcommit.Start(func(batch []groupcommit.Request[*goredis.Cmd]) {
			p.sending.Go(func() { p.exchange(batch) })
		})
	}
	return p.shards[address]
}

func (p *pipelines) exchange(batch []groupcommit.Request[*goredis.Cmd]) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*ioTimeout) // time for a second try
	defer cancel()
	pipeline := p.client.Pipeline()
	for _, r := range batch {
		_ = pipeline.Process(ctx, r.Write) // which only queues it
	}
	_, _ = pipeline.Exec(ctx) // each command has its own error
	for _, r := range batch {
		r.Answer(r.Write.Err())
	}
}

// close closes the client too, which ends the exchanges that are under way.
func (p *pipelines) close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, queue := range p.shards {
		queue.Close()
	}
	p.shards = nil
	defer p.sending.Wait()
	return p.client.Close()
}

func serverFor(ctx context.Context, client goredis.UniversalClient, key string) (*goredis.Client, error) {
	if cluster, ok := client.(*goredis.ClusterClient); ok {
		return cluster.MasterForKey(ctx, key)
	}
	return client.(*goredis.Client), nil
}
