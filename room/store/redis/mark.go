package redis

import (
	"context"
	_ "embed"
	"fmt"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

//go:embed lua/mark.lua
var markLua string

var markScript = goredis.NewScript(markLua)

func (d *db) Mark(ctx context.Context, set, member string, ttl time.Duration) error {
	return markScript.Run(ctx, d.client, []string{d.names.set(set)}, member, d.scoreIn(0), d.scoreIn(ttl)).Err()
}

func (d *db) Marked(ctx context.Context, set string, most int) ([]string, error) {
	return d.client.ZRevRangeByScore(ctx, d.names.set(set), &goredis.ZRangeBy{
		Min: fmt.Sprint("(", d.scoreIn(0)), Max: "+inf", Count: int64(most),
	}).Result()
}
