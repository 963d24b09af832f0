package redis

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
	"lianlian/room/store/internal/watch"
)

// retryPeriod comes between tries at a subscription that has failed.
const retryPeriod = 200 * time.Millisecond

// A subscriber keeps this process subscribed to the rooms that it watches, and
// no others. It has a link to each server that one of them lives on.
//
// go-redis can resubscribe by itself, but it takes a silent link for a healthy
// one and doesn't follow a channel to another shard. So a link that fails in
// any way is dropped, and its rooms are placed anew.
type subscriber struct {
	client   goredis.UniversalClient
	names    names
	watchers watch.Set
	wake     chan struct{}
	cancel   context.CancelFunc
	running  sync.WaitGroup

	mu      sync.Mutex
	pending map[string]struct{} // rooms whose subscription may be wrong

	// Owned by the subscriber's goroutine.
	links  map[*goredis.Client]*link
	placed map[string]*link // by room
}

func startSubscriber(client goredis.UniversalClient, names names) *subscriber {
	ctx, cancel := context.WithCancel(context.Background())
	s := &subscriber{
		client:  client,
		names:   names,
		wake:    make(chan struct{}, 1),
		cancel:  cancel,
		pending: map[string]struct{}{},
		links:   map[*goredis.Client]*link{},
		placed:  map[string]*link{},
	}
	s.running.Go(func() { s.run(ctx) })
	return s
}

func (s *subscriber) stop() {
	s.cancel()
	s.running.Wait()
}

func (s *subscriber) watch(code string, notify func(store.News)) (stop func()) {
	remove := s.watchers.Add(code, notify)
	s.review(code)
	return func() {
		remove()
		s.review(code)
	}
}

// review has the subscriber look at its links, and at these rooms.
func (s *subscriber) review(codes ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, code := range codes {
		s.pending[code] = struct{}{}
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *subscriber) takePending() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer clear(s.pending)
	return slices.Collect(maps.Keys(s.pending))
}

func (s *subscriber) run(ctx context.Context) {
	defer func() {
		for _, l := range s.links {
			l.fail()
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		}
		if s.dropFailedLinks() {
			s.pause(ctx)
		}
		var lost []string
		for _, code := range s.takePending() {
			// If one room's server can't be found, the next would only wait as long.
			if lost != nil || s.place(ctx, code) != nil {
				lost = append(lost, code)
			}
		}
		s.dropUnusedLinks()
		if lost != nil {
			s.review(lost...)
			s.pause(ctx)
		}
	}
}

// pause gives a failed server, or a Cluster's view of its shards, time to recover.
func (s *subscriber) pause(ctx context.Context) {
	if cluster, ok := s.client.(*goredis.ClusterClient); ok {
		cluster.ReloadState(ctx)
	}
	select {
	case <-ctx.Done():
	case <-time.After(retryPeriod):
	}
}

func (s *subscriber) dropFailedLinks() (dropped bool) {
	for server, l := range s.links {
		if !l.failed.Load() {
			continue
		}
		dropped = true
		delete(s.links, server)
		for code, via := range s.placed {
			if via == l {
				delete(s.placed, code)
				s.review(code)
			}
		}
	}
	return dropped
}

// dropUnusedLinks saves an idle instance the pings.
func (s *subscriber) dropUnusedLinks() {
	for server, l := range s.links {
		if l.rooms == 0 {
			l.fail()
			delete(s.links, server)
		}
	}
}

// place subscribes to a room on the right server, or not at all. It fails only
// if it can't tell which server that is; a link reports its own failure.
func (s *subscriber) place(ctx context.Context, code string) error {
	channel := s.names.channel(code)
	var wanted *link
	if s.watchers.Has(code) {
		server, err := serverFor(ctx, s.client, channel)
		if err != nil {
			return err
		}
		wanted = s.linkTo(ctx, server)
	}
	if current := s.placed[code]; current != nil {
		if current != wanted {
			current.unsubscribe(ctx, channel)
		}
		current.rooms--
		delete(s.placed, code)
	}
	if wanted != nil {
		wanted.subscribe(ctx, channel)
		wanted.rooms++
		s.placed[code] = wanted
	}
	return nil
}

func (s *subscriber) linkTo(ctx context.Context, server *goredis.Client) *link {
	l := s.links[server]
	if l == nil {
		l = newLink(ctx, server, isCluster(s.client))
		s.links[server] = l
		s.running.Go(func() {
			l.listen(ctx, s.hear)
			s.review()
		})
	}
	return l
}

func (s *subscriber) hear(news any) {
	switch news := news.(type) {
	case *goredis.Message:
		s.watchers.Notify(codeOf(news.Channel), parseNews(news.Payload))
	case *goredis.Subscription:
		if news.Kind == "sunsubscribe" {
			s.review(codeOf(news.Channel)) // Redis does this itself when a slot moves
		} else {
			s.watchers.Notify(codeOf(news.Channel), store.News{}) // what came before is in the log
		}
	}
}

// checkAccess subscribes and publishes once, on the channel of no room.
func (s *subscriber) checkAccess(ctx context.Context, publish string) error {
	channel := s.names.channel("")
	server, err := serverFor(ctx, s.client, channel)
	if err != nil {
		return err
	}
	l := newLink(ctx, server, isCluster(s.client))
	defer l.fail()
	if l.subscribe(ctx, channel); l.failed.Load() {
		return errors.New("the connection for pub/sub failed")
	}
	if _, err := l.pubsub.ReceiveTimeout(ctx, ioTimeout); err != nil {
		return err
	}
	return server.Do(ctx, publish, channel, "").Err()
}
