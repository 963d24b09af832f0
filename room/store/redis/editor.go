package redis

import (
	"context"
	"errors"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
)

func (d *db) Set(ctx context.Context, shelf store.Shelf, key string, value []byte) error {
	if err := d.client.Set(ctx, d.names.record(shelf.Name, key), value, shelf.TTL).Err(); err != nil {
		return err
	}
	return d.shelve(ctx, shelf, key)
}

func (d *db) Renew(ctx context.Context, shelf store.Shelf, key string) error {
	there, err := d.client.PExpire(ctx, d.names.record(shelf.Name, key), shelf.TTL).Result()
	if !there {
		return err
	}
	return d.Assign(ctx, shelf.Name, key, "") // or the ledger might expire first
}

func (d *db) List(ctx context.Context, shelf store.Shelf) (values [][]byte, err error) {
	keys, err := d.client.ZRange(ctx, d.names.shelf(shelf.Name), 0, -1).Result()
	if err != nil {
		return nil, err
	}
	// One MGET can't reach across shards.
	reading, reads := d.client.Pipeline(), make([]*goredis.StringCmd, len(keys))
	for i, key := range keys {
		reads[i] = reading.Get(ctx, d.names.record(shelf.Name, key))
	}
	_, _ = reading.Exec(ctx) // each read has its own error
	for _, read := range reads {
		if value, err := read.Bytes(); err == nil {
			values = append(values, value)
		} else if !errors.Is(err, goredis.Nil) {
			return nil, err
		}
	}
	return values, nil
}

func (d *db) Delete(ctx context.Context, shelf, key string) error {
	if err := d.client.Del(ctx, d.names.record(shelf, key)).Err(); err != nil {
		return err
	}
	return errors.Join(d.client.ZRem(ctx, d.names.shelf(shelf), key).Err(), d.Assign(ctx, shelf, key, ""))
}

func (d *db) Withdraw(ctx context.Context, ranking, member string) error {
	return d.client.ZRem(ctx, d.names.ranking(ranking), member).Err()
}
