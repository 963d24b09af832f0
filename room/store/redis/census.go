package redis

import (
	"context"
	_ "embed"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
)

// The census is a sorted set that counts the rooms. It is on a shard of its own,
// so a room can't keep its entry up to date as it is used. Instead each entry is
// scored with the earliest time that its room can expire, and looked into then.

//go:embed lua/enrol.lua
var enrolLua string

var enrolScript = goredis.NewScript(enrolLua)

// reviewBatch is more than one, so that the census shrinks faster than it grows.
const reviewBatch = 8

// enrol counts a room that is about to be made.
func (d *db) enrol(ctx context.Context, code string) error {
	ttl := d.retention.RoomTTL
	for {
		more, err := d.reviewCensus(ctx)
		if err != nil {
			return err
		}
		enrolled, err := enrolScript.Run(ctx, d.client, []string{d.names.census()},
			code, d.scoreIn(ttl), ttl.Milliseconds(), d.retention.MaxRooms).Bool()
		switch {
		case err != nil || enrolled:
			return err
		case !more:
			return store.ErrFull
		}
	}
}

// reviewCensus looks into a few rooms that may have expired, and reports whether
// there may be more.
func (d *db) reviewCensus(ctx context.Context) (more bool, err error) {
	census := d.names.census()
	due, err := d.client.ZRangeArgs(ctx, goredis.ZRangeArgs{
		Key: census, ByScore: true, Start: "-inf", Stop: d.scoreIn(0), Count: reviewBatch,
	}).Result()
	if err != nil {
		return false, err
	}
	for _, code := range due {
		left, err := d.client.PTTL(ctx, d.names.room(code)).Result()
		switch {
		case err != nil:
		case left > 0:
			err = d.client.ZAdd(ctx, census, goredis.Z{Member: code, Score: float64(d.scoreIn(left))}).Err()
		default:
			err = d.client.ZRem(ctx, census, code).Err()
		}
		if err != nil {
			return false, err
		}
	}
	return len(due) == reviewBatch, nil
}

func (d *db) scoreIn(wait time.Duration) int64 { return d.Now().Add(wait).UnixMilli() }
