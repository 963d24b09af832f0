package redis

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
)

var (
	//go:embed lua/shelve.lua
	shelveLua string
	//go:embed lua/enter.lua
	enterLua string

	shelveScript = goredis.NewScript(shelveLua)
	enterScript  = goredis.NewScript(enterLua)
)

func (d *db) Put(ctx context.Context, shelf store.Shelf, key string, value []byte) ([]byte, error) {
	older, err := d.client.SetArgs(ctx, d.names.record(shelf.Name, key), value, goredis.SetArgs{Mode: "NX", Get: true, TTL: shelf.TTL}).Result()
	if !errors.Is(err, goredis.Nil) {
		return []byte(older), err
	}
	return value, d.shelve(ctx, shelf, key)
}

// shelve lists a record, and deletes the oldest if the shelf is over its limit. One script
// can't do both, since the records may be on other shards than the list.
func (d *db) shelve(ctx context.Context, shelf store.Shelf, key string) error {
	if shelf.Most == 0 {
		return nil
	}
	oldest, err := shelveScript.Run(ctx, d.client, []string{d.names.shelf(shelf.Name)},
		key, d.scoreIn(0), d.scoreIn(shelf.TTL), shelf.Most).StringSlice()
	for _, key := range oldest {
		err = errors.Join(err, d.client.Del(ctx, d.names.record(shelf.Name, key)).Err())
	}
	return err
}

func (d *db) Get(ctx context.Context, shelf store.Shelf, key string) ([]byte, error) {
	value, err := d.client.Get(ctx, d.names.record(shelf.Name, key)).Bytes()
	if errors.Is(err, goredis.Nil) {
		err = store.ErrNoRecord
	}
	return value, err
}

func (d *db) Enter(ctx context.Context, ranking string, e store.Entrant, ttl time.Duration) error {
	return enterScript.Run(ctx, d.client, []string{d.names.ranking(ranking)}, e.Member, e.Score, ttl.Milliseconds()).Err()
}

func (d *db) Leaders(ctx context.Context, ranking string, most int) (leaders []store.Entrant, _ error) {
	members, err := d.client.ZRangeWithScores(ctx, d.names.ranking(ranking), 0, int64(most)-1).Result()
	for _, z := range members {
		leaders = append(leaders, store.Entrant{Member: fmt.Sprint(z.Member), Score: int64(z.Score)})
	}
	return leaders, err
}

func (d *db) CountBelow(ctx context.Context, ranking string, score int64) (int, error) {
	n, err := d.client.ZCount(ctx, d.names.ranking(ranking), "-inf", fmt.Sprint("(", score)).Result()
	return int(n), err
}
