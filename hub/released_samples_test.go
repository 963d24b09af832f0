package hub_test

// This file opens copies of what release 68279c1 stored. See testdata/68279c1/README.md.

import (
	"archive/zip"
	"database/sql"
	endian "encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

// A sampleManifest says what is in a sample, and what the release answered about it.
type sampleManifest struct {
	MadeAt  int64
	Rooms   map[string]sampleRoom      // by what each is a sample of
	Replays map[string]json.RawMessage // by id
	Daily   map[string]json.RawMessage // by the token that asked, if any
}

type sampleRoom struct {
	Code       string
	Room, Chat json.RawMessage
	Seats      []sampleSeat
	Removed    string // the token of someone whom the host removed

	// Steps are commands that the release was given next, with the board after each.
	Steps []struct {
		Command fields
		Board   json.RawMessage
	}
}

type sampleSeat struct {
	Name, Token, ID string
	Watch           bool
	Board           json.RawMessage // their own, in a sprint
}

// A sampleCopy is today's hub over a copy of a sample.
type sampleCopy struct {
	server
	sampleManifest
	clock *sampleClock
}

// onEachSample gives a test a copy of its own on each store.
func onEachSample(t *testing.T, test func(t *testing.T, s sampleCopy)) {
	t.Helper()
	t.Parallel()
	for name, open := range map[string]func(*testing.T, string, int64) store.Store{
		"sqlite": openSQLiteSample,
		"redis":  openRedisSample,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, manifest := unzipSample(t, name)
			clock := &sampleClock{Store: open(t, dir, manifest.MadeAt), at: time.UnixMilli(manifest.MadeAt)}
			s, _ := startHub(t, hub.Config{Store: clock, NoRateLimits: true})
			test(t, sampleCopy{s, manifest, clock})
		})
	}
}

func unzipSample(t *testing.T, name string) (dataDir string, manifest sampleManifest) {
	t.Helper()
	sample, err := zip.OpenReader(filepath.Join("testdata", "68279c1", name+".zip"))
	must(t, err)
	defer sample.Close()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, sample))
	text, err := os.ReadFile(filepath.Join(dir, "manifest.json"))
	must(t, err)
	must(t, json.Unmarshal(text, &manifest))
	return filepath.Join(dir, "data"), manifest
}

// openSQLiteSample leaves everything as long to live as it had at madeAt.
func openSQLiteSample(t *testing.T, dir string, madeAt int64) store.Store {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, "lianlian.db"))
	must(t, err)
	for _, renew := range []string{
		`UPDATE rooms SET used_at = used_at + ?`,
		`UPDATE records SET expires_at = expires_at + ?`,
		`UPDATE entrants SET expires_at = expires_at + ?`,
	} {
		_, err := db.Exec(renew, time.Now().UnixMilli()-madeAt)
		must(t, err)
	}
	must(t, db.Close())

	s, err := sqlite.Open(t.Context(), dir, store.Retention{})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// openRedisSample leaves everything as long to live as it had at madeAt.
func openRedisSample(t *testing.T, dir string, madeAt int64) store.Store {
	t.Helper()
	const prefix = "lianlian:"
	age := time.Now().UnixMilli() - madeAt
	path := filepath.Join(dir, "dump.rdb")
	dump, err := os.ReadFile(path)
	must(t, err)
	renewDump(dump, madeAt, age)
	must(t, os.WriteFile(path, dump, 0o600))

	server := redistest.Start(t, "dir "+strconv.Quote(dir))
	await(t, "Redis to load the dump", func() bool { return server.Says("PONG", "PING") })
	// These sets score each member with the time at which it expires.
	for _, set := range []string{"rooms", "processes", "set:public", "shelf:replay"} {
		members, err := server.ZRangeWithScores(t.Context(), prefix+set, 0, -1).Result()
		must(t, err)
		for _, member := range members {
			member.Score += float64(age)
			must(t, server.ZAddXX(t.Context(), prefix+set, member).Err())
		}
	}
	return openRedis(t, redis.Config{URL: server.URL(), Prefix: prefix})
}

// renewDump puts off each key's expiry. It must be done in the file, because Redis drops
// expired keys as it loads them. An expiry is a marker and then a time, and no other bytes
// in the sample look like one that falls in the weeks after madeAt.
func renewDump(dump []byte, madeAt, by int64) {
	const marker, longestLife = 0xFC, 40 * 24 * time.Hour
	keys, checksum := dump[:len(dump)-8], dump[len(dump)-8:]
	for i := 0; i+9 <= len(keys); i++ {
		at := int64(endian.LittleEndian.Uint64(keys[i+1:]))
		if keys[i] == marker && madeAt <= at && at <= madeAt+longestLife.Milliseconds() {
			endian.LittleEndian.PutUint64(keys[i+1:], uint64(at+by))
			i += 8
		}
	}
	clear(checksum) // Redis doesn't check a zero
}

// A sampleClock is a store whose time begins at the moment that its sample was made. It stands
// still at first, so that a test can look at a room before any of its timers fire.
type sampleClock struct {
	store.Store

	mu      sync.Mutex
	at      time.Time
	started time.Time // zero while it stands
}

func (c *sampleClock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.started.IsZero() {
		return c.at
	}
	return c.at.Add(time.Since(c.started))
}

// runFrom starts the clock, so long after the sample was made. It is called once.
func (c *sampleClock) runFrom(later time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.at, c.started = c.at.Add(later), time.Now()
}
