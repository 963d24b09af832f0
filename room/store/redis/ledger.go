package redis

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
)

// The ledger may be on another shard than the things in it. So a thing is weighed by one
// script and booked by another, and is weighed again once it may have expired.

const (
	// defaultMaxBytes leaves a server of 1 GB the memory for its instances.
	defaultMaxBytes = 256 << 20

	ledgerBatch = 16
)

var (
	//go:embed lua/weigh.lua
	weighLua string
	//go:embed lua/ledger.lua
	ledgerLua string
	//go:embed lua/book.lua
	bookLua string
	//go:embed lua/tally.lua
	tallyLua string
	//go:embed lua/trim.lua
	trimLua string

	weighScript = goredis.NewScript(weighLua)
	bookScript  = goredis.NewScript(ledgerLua + bookLua)
	tallyScript = goredis.NewScript(ledgerLua + tallyLua)
	trimScript  = goredis.NewScript(ledgerLua + trimLua)
)

func (d *db) Retention() store.Retention { return d.retention }

// Assign also books what the thing weighs now, so with no holder it does only that.
func (d *db) Assign(ctx context.Context, kind, key, holder string) error {
	weight, err := weighScript.Run(ctx, d.client, []string{d.names.thing(kind, key)}, kind == store.Rooms).Int64Slice()
	if err != nil {
		return err
	}
	bytes, expiry := weight[0], d.scoreIn(0)+weight[1]
	grace := d.retention.RoomTTL.Milliseconds() // since a room that is used outlives its expiry
	return bookScript.Run(ctx, d.client, d.names.ledger(kind), key, bytes, holder, expiry, grace).Err()
}

func (d *db) HolderOf(ctx context.Context, kind, key string) (string, error) {
	line, err := d.client.HGet(ctx, d.names.ledgerPart(kind, "things"), key).Result()
	if errors.Is(err, goredis.Nil) {
		err = nil
	}
	return line[strings.LastIndex(line, " ")+1:], err
}

// Tally of everyone also strikes some of what has expired. Whoever keeps to the ceiling asks often.
func (d *db) Tally(ctx context.Context, kind, holder string) (store.Tally, error) {
	if holder == store.Everyone {
		if err := d.reweighDue(ctx, kind); err != nil {
			return store.Tally{}, err
		}
	}
	sums, err := tallyScript.Run(ctx, d.client, d.names.ledger(kind), holder).Int64Slice()
	if err != nil {
		return store.Tally{}, err
	}
	return store.Tally{Count: sums[0], Bytes: sums[1]}, nil
}

func (d *db) reweighDue(ctx context.Context, kind string) error {
	due, err := d.client.ZRangeArgs(ctx, goredis.ZRangeArgs{
		Key: d.names.ledgerPart(kind, "due"), ByScore: true, Start: "-inf", Stop: d.scoreIn(0), Count: ledgerBatch,
	}).Result()
	if err != nil {
		return err
	}
	return d.reweigh(ctx, kind, due)
}

func (d *db) HoldersAbove(ctx context.Context, kind string, bytes int64, most int) ([]string, error) {
	holders, err := d.client.ZRevRangeByScore(ctx, d.names.ledgerPart(kind, "sizes"), &goredis.ZRangeBy{
		Min: fmt.Sprint("(", bytes), Max: "+inf", Count: int64(most) + 2,
	}).Result()
	holders = slices.DeleteFunc(holders, func(holder string) bool { return holder == "" || holder == store.Everyone })
	return holders[:min(most, len(holders))], err
}

func (d *db) Trim(ctx context.Context, shelf string, limit store.Tally) error {
	for {
		struck, err := trimScript.Run(ctx, d.client, d.names.ledger(shelf), limit.Count, limit.Bytes, ledgerBatch).StringSlice()
		if err != nil || len(struck) == 0 {
			return err
		}
		deleting := d.client.Pipeline()
		for _, key := range struck {
			deleting.Del(ctx, d.names.record(shelf, key))
		}
		// They are in no count now, so they must go even if the caller has given up.
		if _, err := deleting.Exec(context.WithoutCancel(ctx)); err != nil || len(struck) < ledgerBatch {
			return err
		}
	}
}
