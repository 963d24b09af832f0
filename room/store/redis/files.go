package redis

// These methods keep the few small files that instances share for HTTPS, and the leases on them.

import (
	"context"
	_ "embed"
	"errors"
	"io/fs"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// filesTTL is longer than any public certificate lasts.
const filesTTL = 400 * 24 * time.Hour

//go:embed lua/lease.lua
var leaseLua string

var leaseScript = goredis.NewScript(leaseLua)

func (d *db) WriteFile(ctx context.Context, name string, content []byte) error {
	if err := d.client.HSet(ctx, d.names.files(), name, content).Err(); err != nil {
		return err
	}
	return d.client.PExpire(ctx, d.names.files(), filesTTL).Err()
}

func (d *db) ReadFile(ctx context.Context, name string) ([]byte, error) {
	content, err := d.client.HGet(ctx, d.names.files(), name).Bytes()
	if errors.Is(err, goredis.Nil) {
		return nil, fs.ErrNotExist
	}
	return content, err
}

func (d *db) RemoveFiles(ctx context.Context, names ...string) error {
	return d.client.HDel(ctx, d.names.files(), names...).Err()
}

func (d *db) AllFiles(ctx context.Context) (map[string]string, error) {
	return d.client.HGetAll(ctx, d.names.files()).Result()
}

func (d *db) Lease(ctx context.Context, name, holder string, ttl time.Duration) (held bool, _ error) {
	return leaseScript.Run(ctx, d.client, []string{d.names.lease(name)}, holder, ttl.Milliseconds()).Bool()
}
