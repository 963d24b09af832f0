package redis

import (
	"context"
	_ "embed"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
)

// The index is a sorted set that counts the rooms. It may be on another shard than a room,
// so a room can't keep its entry up to date as it is used. Instead each entry is scored
// with the earliest time that its room can expire, and is checked once that has passed.

//go:embed lua/count.lua
var countLua string

var countScript = goredis.NewScript(countLua)

// pruneBatch is more than one, so that the index shrinks faster than it grows.
const pruneBatch = 8

// countRoom counts a room that is about to be made.
func (d *db) countRoom(ctx context.Context, code string) error {
	ttl := d.retention.RoomTTL
	for {
		more, err := d.pruneIndex(ctx)
		if err != nil {
			return err
		}
		counted, err := countScript.Run(ctx, d.client, []string{d.names.roomIndex()},
			code, d.scoreIn(ttl), ttl.Milliseconds(), d.retention.MaxRooms).Bool()
		switch {
		case err != nil || counted:
			return err
		case !more:
			return store.ErrFull
		}
	}
}

// pruneIndex checks a few rooms that may have expired, and reports whether
// there may be more.
func (d *db) pruneIndex(ctx context.Context) (more bool, err error) {
	index := d.names.roomIndex()
	due, err := d.client.ZRangeArgs(ctx, goredis.ZRangeArgs{
		Key: index, ByScore: true, Start: "-inf", Stop: d.scoreIn(0), Count: pruneBatch,
	}).Result()
	if err != nil {
		return false, err
	}
	for _, code := range due {
		left, err := d.client.PTTL(ctx, d.names.room(code)).Result()
		switch {
		case err != nil:
		case left > 0:
			err = d.client.ZAdd(ctx, index, goredis.Z{Member: code, Score: float64(d.scoreIn(left))}).Err()
		default:
			err = d.client.ZRem(ctx, index, code).Err()
		}
		if err != nil {
			return false, err
		}
	}
	return len(due) == pruneBatch, nil
}

func (d *db) scoreIn(wait time.Duration) int64 { return d.Now().Add(wait).UnixMilli() }
