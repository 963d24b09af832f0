package redis

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/room/store"
)

var (
	//go:embed lua/room.lua
	roomLua string
	//go:embed lua/start.lua
	startLua string
	//go:embed lua/append.lua
	appendLua string
	//go:embed lua/read.lua
	readLua string

	startScript  = goredis.NewScript(roomLua + startLua)
	appendScript = goredis.NewScript(roomLua + appendLua)
	readScript   = goredis.NewScript(roomLua + readLua)
)

// Create shares Restore's script, which replaces only a log that ends before the checkpoint.
// No log ends before a first one.
func (d *db) Create(ctx context.Context, code string, first store.Checkpoint) error {
	if err := d.countRoom(ctx, code); err != nil {
		return err
	}
	return d.start(ctx, code, first, 0)
}

func (d *db) Restore(ctx context.Context, code string, c store.Checkpoint) error {
	return d.start(ctx, code, c, store.RestoreHold)
}

func (d *db) start(ctx context.Context, code string, c store.Checkpoint, hold time.Duration) error {
	defer d.growth.add(code, len(c.State))
	return written(d.run(ctx, startScript, code, d.publish, d.names.channel(code), formatHead(c.Head), c.State, hold.Milliseconds()))
}

func (d *db) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	err := d.AppendInTurn(ctx, code, e, checkpoint, store.Turn{})
	if errors.Is(err, store.ErrConflict) {
		return store.ErrConflict // which a caller may compare with ==
	}
	return err
}

func (d *db) AppendInTurn(ctx context.Context, code string, e store.Entry, checkpoint []byte, turn store.Turn) error {
	defer d.growth.add(code, len(e.Data)+len(checkpoint))
	key := d.names.room(code)
	args := []any{
		d.publish, d.names.channel(code), formatHead(e.After), formatHead(e.Head), e.Data,
		turn.Since.UnixMilli(), turn.Length.Milliseconds(),
	}
	if checkpoint != nil {
		args = append(args, checkpoint, store.Lookback)
	}
	call := [...]any{"evalsha", appendScript.Hash(), 1, key, d.retention.RoomTTL.Milliseconds()} // the same arguments as run puts first
	reply := goredis.NewCmd(ctx, append(call[:], args...)...)
	reply.SetFirstKeyPos(3)
	switch err := d.pipelines.send(ctx, key, reply); {
	case goredis.HasErrorPrefix(err, "NOSCRIPT"): // a pipeline doesn't load a missing script
		reply = d.run(ctx, appendScript, code, args...)
	case err != nil:
		return meaningOf(err)
	}
	if _, refused := reply.Val().([]any); refused {
		return conflictOf(e.After, reply)
	}
	return reply.Err()
}

func conflictOf(after store.Head, refusal *goredis.Cmd) error {
	reply, err := refusal.StringSlice()
	if err != nil {
		return err
	}
	wait, _ := strconv.ParseInt(reply[0], 10, 64) // the script's own number
	missed := store.Log{Head: after}
	if err := extend(&missed, reply[1:]); err != nil {
		return err
	}
	return &store.Conflict{Missed: missed.Entries, Wait: time.Duration(wait) * time.Millisecond}
}

func (d *db) Keep(ctx context.Context, code string, ttl time.Duration) error {
	return d.client.Do(ctx, "PEXPIRE", d.names.room(code), ttl.Milliseconds(), "GT").Err()
}

func (d *db) run(ctx context.Context, script *goredis.Script, code string, args ...any) *goredis.Cmd {
	reply := script.Run(ctx, d.client, []string{d.names.room(code)}, append([]any{d.retention.RoomTTL.Milliseconds()}, args...)...)
	reply.SetErr(meaningOf(reply.Err()))
	return reply
}

// meaningOf puts a room script's error in the store's terms.
func meaningOf(err error) error {
	switch {
	case errors.Is(err, goredis.Nil):
		return store.ErrNoRoom
	case goredis.HasErrorPrefix(err, "FORMAT"):
		return store.ErrFormat
	}
	return err
}

func written(reply *goredis.Cmd) error {
	ok, err := reply.Bool()
	if err == nil && !ok {
		return store.ErrConflict
	}
	return err
}

func (d *db) Read(ctx context.Context, code string, after store.Head) (store.Log, error) {
	var log store.Log
	reply, err := d.run(ctx, readScript, code, formatHead(after)).StringSlice()
	if err != nil {
		return log, err
	}
	if log.Head, err = parseHead(reply[0]); err != nil {
		return log, err
	}
	if log.Head != after {
		log.Checkpoint = &store.Checkpoint{Head: log.Head, State: []byte(reply[1])}
	}
	err = extend(&log, reply[2:])
	return log, err
}

func extend(log *store.Log, entries []string) error {
	for _, text := range entries {
		e, err := parseEntry(log.Head, text)
		if err != nil {
			return err
		}
		log.Entries, log.Head = append(log.Entries, e), e.Head
	}
	return nil
}

func formatHead(h store.Head) string { return strconv.FormatUint(h.Seq, 10) + " " + h.Hash }

func parseHead(text string) (store.Head, error) {
	number, hash, _ := strings.Cut(text, " ")
	seq, err := strconv.ParseUint(number, 10, 64)
	if err != nil {
		return store.Head{}, fmt.Errorf("%w: %.40q is no head", store.ErrFormat, text)
	}
	return store.Head{Seq: seq, Hash: hash}, nil
}

func parseEntry(after store.Head, text string) (store.Entry, error) {
	line, data, _ := strings.Cut(text, "\n")
	head, err := parseHead(line)
	return store.Entry{After: after, Head: head, Data: []byte(data)}, err
}

// notePrefix begins a published note. An entry begins with a digit.
const notePrefix = "!"

// parseNews reads a published message. Any that it doesn't know means "read the log".
func parseNews(text string) store.News {
	if note, ok := strings.CutPrefix(text, notePrefix); ok {
		return store.News{Note: []byte(note)}
	}
	line, rest, _ := strings.Cut(text, "\n")
	after, err := parseHead(line)
	if err != nil {
		return store.News{}
	}
	e, err := parseEntry(after, rest)
	if err != nil {
		return store.News{}
	}
	return store.News{Entry: &e}
}
