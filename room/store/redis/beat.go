package redis

import (
	"context"
	_ "embed"
	"strconv"
	"sync"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

//go:embed lua/beat.lua
var beatLua string

var beatScript = goredis.NewScript(beatLua)

// Beat also keeps the clock right.
func (d *db) Beat(ctx context.Context, process string, ttl time.Duration) ([]string, error) {
	sent := d.clock.local()
	reply, err := beatScript.Run(ctx, d.client, []string{d.names.processes()}, process, ttl.Milliseconds()).StringSlice()
	if err != nil {
		return nil, err
	}
	milli, err := strconv.ParseInt(reply[0], 10, 64)
	if err != nil {
		return nil, err
	}
	d.clock.observe(sent, time.UnixMilli(milli), d.clock.local())
	return reply[1:], nil
}

func (d *db) Now() time.Time { return d.clock.now() }

// A clock tells Redis's time without asking, from one moment at which both
// clocks were read. Setting this machine's clock doesn't move it.
type clock struct {
	local func() time.Time

	mu          sync.RWMutex
	here, there time.Time
}

func (c *clock) now() time.Time {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.at(c.local())
}

func (c *clock) at(local time.Time) time.Time { return c.there.Add(local.Sub(c.here)) }

// observe takes a reading that Redis made between sent and received. It moves
// the clock only if that proves it wrong, so a slow answer does no harm.
func (c *clock) observe(sent, reading, received time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// A reading is rounded down to the millisecond.
	if c.there.IsZero() || c.at(sent).After(reading.Add(time.Millisecond)) || c.at(received).Before(reading) {
		c.here, c.there = sent.Add(received.Sub(sent)/2), reading
	}
}
