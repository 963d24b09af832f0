package main

// Every exported name of release 68279c1, with its type. A type that keys a map here must
// stay comparable. This file only has to compile.

import (
	"context"
	"io"
	"io/fs"
	"iter"
	"log/slog"
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	goredis "github.com/redis/go-redis/v9"

	"lianlian/engine"
	"lianlian/hub"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
	"lianlian/web"
)

func zero[T any]() (value T) { return value }

func _() { // engine
	var _ func(io.Reader, bool) iter.Seq2[engine.Path, error] = engine.AnswerQueries
	var _ engine.Board
	var _ func(*engine.Board) iter.Seq[engine.Tile] = (*engine.Board).Tiles
	var _ func(*engine.Board) engine.Layout = (*engine.Board).Layout
	var _ func(*engine.Board) (int, int) = (*engine.Board).Size
	var _ func(*engine.Board) int = (*engine.Board).Len
	var _ func(*engine.Board) *engine.Board = (*engine.Board).Clone
	var _ func(*engine.Board, engine.TileID, engine.TileID) error = (*engine.Board).Remove
	var _ func(*engine.Board, engine.Gravity) *engine.Board = (*engine.Board).WithGravity
	var _ func(*engine.Board) []engine.Fall = (*engine.Board).Falls
	var _ func(*engine.Board, []engine.Fall) error = (*engine.Board).Move
	var _ func(*engine.Board, engine.TileID, engine.TileID) (engine.Path, error) = (*engine.Board).Connect
	var _ func(*engine.Board) iter.Seq[engine.Pair] = (*engine.Board).OpenPairs
	var _ func(*engine.Board) bool = (*engine.Board).Stuck
	var _ func(*engine.Board, engine.Pair) ([]engine.Fall, bool) = (*engine.Board).Foresee
	var _ func(*engine.Board, uint64) *engine.Board = (*engine.Board).Reshuffled
	var _ func(*engine.Board, int) ([]engine.Pair, error) = (*engine.Board).Solve
	var _ map[engine.Cell]bool
	_ = engine.Cell{Row: zero[int]()}
	_ = engine.Cell{Col: zero[int]()}
	var _ func(engine.DealSpec, uint64) (*engine.Board, error) = engine.Deal
	var _ map[engine.DealSpec]bool
	_ = engine.DealSpec{Rows: zero[int]()}
	_ = engine.DealSpec{Cols: zero[int]()}
	_ = engine.DealSpec{Ring: zero[bool]()}
	_ = engine.DealSpec{Gravity: zero[engine.Gravity]()}
	_ = engine.DealSpec{Shape: zero[engine.Shape]()}
	_ = engine.DealSpec{Difficulty: zero[engine.Difficulty]()}
	var _ func(engine.DealSpec) int = engine.DealSpec.Pairs
	var _ func(engine.DealSpec) int = engine.DealSpec.Kinds
	var _ func() []engine.Difficulty = engine.Difficulties
	_ = (*string)(new(engine.Difficulty))
	var _ *error = &engine.ErrDifferentKinds
	var _ *error = &engine.ErrGaveUp
	var _ *error = &engine.ErrGone
	var _ *error = &engine.ErrNoPath
	var _ *error = &engine.ErrSameTile
	var _ *error = &engine.ErrUnsolvable
	var _ map[engine.Fall]bool
	_ = engine.Fall{ID: zero[engine.TileID]()}
	_ = engine.Fall{Cell: zero[engine.Cell]()}
	var _ engine.Fault
	_ = engine.Fault{Cause: zero[string]()}
	_ = engine.Fault{Wording: zero[string]()}
	_ = engine.Fault{Values: zero[engine.Values]()}
	var _ func(*engine.Fault) string = (*engine.Fault).Error
	var _ func() []engine.Gravity = engine.Gravities
	_ = (*string)(new(engine.Gravity))
	_ = (*int64)(new(engine.Kind))
	var _ engine.Layout
	_ = engine.Layout{Rows: zero[int]()}
	_ = engine.Layout{Cols: zero[int]()}
	_ = engine.Layout{Tiles: zero[[]engine.Tile]()}
	var _ func(engine.Layout) (engine.Tile, int) = engine.Layout.OddKind
	var _ func(engine.Layout, bool) (*engine.Board, error) = engine.NewBoard
	const _ engine.Gravity = engine.NoGravity
	const _ engine.Shape = engine.NoShape
	var _ map[engine.Pair]bool
	_ = engine.Pair{A: zero[engine.TileID]()}
	_ = engine.Pair{B: zero[engine.TileID]()}
	var _ func(string, int) (engine.Layout, error) = engine.ParseLayout
	_ = (*[4]engine.Cell)(new(engine.Path))
	var _ func(engine.Path) []engine.Cell = engine.Path.Cells
	_ = (*string)(new(engine.Shape))
	var _ func(engine.Shape) []string = engine.Shape.Outline
	var _ func() []engine.Shape = engine.Shapes
	var _ map[engine.Tile]bool
	_ = engine.Tile{ID: zero[engine.TileID]()}
	_ = engine.Tile{Kind: zero[engine.Kind]()}
	_ = engine.Tile{Cell: zero[engine.Cell]()}
	_ = (*int)(new(engine.TileID))
	_ = (*map[string]any)(new(engine.Values))
}

func _() { // room
	var _ map[room.AddBot]bool
	_ = room.AddBot{Player: zero[room.PlayerID]()}
	_ = room.AddBot{Level: zero[string]()}
	var _ func(string, ...any) *room.Refusal = room.BadRequest
	var _ map[room.Chat]bool
	_ = room.Chat{Player: zero[room.PlayerID]()}
	_ = room.Chat{Text: zero[string]()}
	var _ map[room.ChooseTeam]bool
	_ = room.ChooseTeam{Player: zero[room.PlayerID]()}
	_ = room.ChooseTeam{Target: zero[room.PlayerID]()}
	_ = room.ChooseTeam{Team: zero[int]()}
	var _ map[room.Claim]bool
	_ = room.Claim{Player: zero[room.PlayerID]()}
	_ = room.Claim{Round: zero[int]()}
	_ = room.Claim{A: zero[engine.TileID]()}
	_ = room.Claim{B: zero[engine.TileID]()}
	_ = room.Claim{Arrived: zero[room.Time]()}
	_ = room.Claim{RoundTrip: zero[time.Duration]()}
	var _ room.Command
	var _ room.Configure
	_ = room.Configure{Player: zero[room.PlayerID]()}
	_ = room.Configure{Settings: zero[[]byte]()}
	var _ map[room.Conn]bool
	_ = room.Conn{Process: zero[string]()}
	_ = room.Conn{ID: zero[uint64]()}
	_ = room.Conn{Since: zero[room.Time]()}
	var _ func(room.Conn, room.Conn) bool = room.Conn.Newer
	const _, _ = int(room.DailyCols), float64(room.DailyCols)
	const _, _ = int(room.DailyRows), float64(room.DailyRows)
	var _ func(uint64) ([]byte, error) = room.DealDaily
	var _ func([]byte) ([]room.Event, error) = room.DecodeEvents
	var _ func([]room.Event) []byte = room.EncodeEvents
	var _ **room.Refusal = &room.ErrGone
	var _ **room.Refusal = &room.ErrRemoved
	var _ map[room.Event]bool
	_ = room.Event{Seq: zero[uint64]()}
	_ = room.Event{At: zero[room.Time]()}
	var _ func(room.Event) bool = room.Event.Begins
	var _ func(room.Event) (room.Conn, bool) = room.Event.Arrival
	var _ func(room.Event) []byte = room.Event.Message
	var _ func(room.Event) (room.Result, bool) = room.Event.Result
	var _ func([]byte) (*room.Room, error) = room.FromCheckpoint
	var _ map[room.Hint]bool
	_ = room.Hint{Player: zero[room.PlayerID]()}
	var _ func(string) (room.PlayerID, error) = room.Identify
	var _ map[room.Join]bool
	_ = room.Join{Player: zero[room.PlayerID]()}
	_ = room.Join{Name: zero[string]()}
	_ = room.Join{Watch: zero[*bool]()}
	_ = room.Join{Conn: zero[room.Conn]()}
	var _ map[room.Leave]bool
	_ = room.Leave{Player: zero[room.PlayerID]()}
	_ = room.Leave{Conn: zero[room.Conn]()}
	_ = room.Leave{Lost: zero[bool]()}
	var _ map[room.Listing]bool
	_ = room.Listing{Code: zero[string]()}
	_ = room.Listing{Host: zero[string]()}
	_ = room.Listing{Players: zero[int]()}
	_ = room.Listing{Phase: zero[string]()}
	_ = room.Listing{Mode: zero[string]()}
	_ = room.Listing{Rows: zero[int]()}
	_ = room.Listing{Cols: zero[int]()}
	var _ map[room.Lock]bool
	_ = room.Lock{Player: zero[room.PlayerID]()}
	_ = room.Lock{Locked: zero[bool]()}
	var _ func(string, []byte) (*room.Room, error) = room.New
	var _ func(uint64) string = room.NewCode
	var _ func(string, string, room.PlayerID, []byte) (*room.Room, error) = room.NewDaily
	var _ room.NotedRefusal
	_ = room.NotedRefusal{Refusal: zero[*room.Refusal]()}
	_ = room.NotedRefusal{Note: zero[[]byte]()}
	var _ func(*room.NotedRefusal) error = (*room.NotedRefusal).Unwrap
	var _ func(string) (string, bool) = room.ParseCode
	var _ map[room.Pause]bool
	_ = room.Pause{Player: zero[room.PlayerID]()}
	_ = room.Pause{Paused: zero[bool]()}
	_ = (*string)(new(room.PlayerID))
	var _ func([]byte) ([]byte, error) = room.Preview
	var _ func(room.PlayerID, string) ([]byte, error) = room.Reaction
	var _ map[room.Ready]bool
	_ = room.Ready{Player: zero[room.PlayerID]()}
	_ = room.Ready{Ready: zero[bool]()}
	var _ map[room.Redo]bool
	_ = room.Redo{Player: zero[room.PlayerID]()}
	var _ room.Refusal
	_ = room.Refusal{Reason: zero[string]()}
	_ = room.Refusal{Message: zero[string]()}
	_ = room.Refusal{Cause: zero[string]()}
	_ = room.Refusal{Values: zero[map[string]any]()}
	var _ func(*room.Refusal) string = (*room.Refusal).Error
	var _ map[room.Remove]bool
	_ = room.Remove{Player: zero[room.PlayerID]()}
	_ = room.Remove{Target: zero[room.PlayerID]()}
	var _ map[room.Rename]bool
	_ = room.Rename{Player: zero[room.PlayerID]()}
	_ = room.Rename{Name: zero[string]()}
	var _ map[room.Restart]bool
	_ = room.Restart{Player: zero[room.PlayerID]()}
	var _ room.Result
	_ = room.Result{ReplayID: zero[string]()}
	_ = room.Result{Replay: zero[[]byte]()}
	_ = room.Result{Day: zero[string]()}
	_ = room.Result{Player: zero[room.PlayerID]()}
	_ = room.Result{Name: zero[string]()}
	_ = room.Result{Time: zero[time.Duration]()}
	var _ room.Room
	var _ func(*room.Room) []byte = (*room.Room).Checkpoint
	var _ func(*room.Room) bool = (*room.Room).Public
	var _ func(*room.Room, room.Time) (room.Listing, bool) = (*room.Room).Listing
	var _ func(*room.Room) bool = (*room.Room).Settling
	var _ func(*room.Room, room.Command, room.Time, uint64) ([]room.Event, error) = (*room.Room).Decide
	var _ func(*room.Room, room.Event) error = (*room.Room).Apply
	var _ func(*room.Room) iter.Seq[room.Seat] = (*room.Room).Seats
	var _ func(*room.Room, room.PlayerID) room.Seat = (*room.Room).Seat
	var _ func(*room.Room) bool = (*room.Room).Resumable
	var _ func(*room.Room) (room.Time, bool) = (*room.Room).Due
	var _ func(*room.Room) []byte = (*room.Room).View
	var _ func(*room.Room, room.PlayerID, room.Time) []byte = (*room.Room).StateMessage
	var _ map[room.Screen]bool
	_ = room.Screen{Player: zero[room.PlayerID]()}
	_ = room.Screen{Width: zero[int]()}
	_ = room.Screen{Height: zero[int]()}
	var _ map[room.Seat]bool
	_ = room.Seat{Player: zero[room.PlayerID]()}
	_ = room.Seat{Name: zero[string]()}
	_ = room.Seat{Conn: zero[room.Conn]()}
	_ = room.Seat{Connected: zero[bool]()}
	_ = room.Seat{Watching: zero[bool]()}
	var _ map[room.Shuffle]bool
	_ = room.Shuffle{Player: zero[room.PlayerID]()}
	var _ map[room.Start]bool
	_ = room.Start{Player: zero[room.PlayerID]()}
	_ = room.Start{Now: zero[bool]()}
	var _ map[room.Stop]bool
	_ = room.Stop{Player: zero[room.PlayerID]()}
	var _ map[room.Tick]bool
	_ = (*int64)(new(room.Time))
	var _ func(room.Time) string = room.Time.Day
	var _ func(room.Time, time.Duration) room.Time = room.Time.Add
	var _ func(room.Time, room.Time) time.Duration = room.Time.Sub
	var _ map[room.Undo]bool
	_ = room.Undo{Player: zero[room.PlayerID]()}
	_ = []room.Command{
		room.AddBot{},
		room.Chat{},
		room.ChooseTeam{},
		room.Claim{},
		room.Configure{},
		room.Hint{},
		room.Join{},
		room.Leave{},
		room.Lock{},
		room.Pause{},
		room.Ready{},
		room.Redo{},
		room.Remove{},
		room.Rename{},
		room.Restart{},
		room.Screen{},
		room.Shuffle{},
		room.Start{},
		room.Stop{},
		room.Tick{},
		room.Undo{},
	}
}

func _() { // room/store
	var _ store.Checkpoint
	_ = store.Checkpoint{Head: zero[store.Head]()}
	_ = store.Checkpoint{State: zero[[]byte]()}
	var _ map[store.Entrant]bool
	_ = store.Entrant{Member: zero[string]()}
	_ = store.Entrant{Score: zero[int64]()}
	var _ store.Entry
	_ = store.Entry{After: zero[store.Head]()}
	_ = store.Entry{Head: zero[store.Head]()}
	_ = store.Entry{Data: zero[[]byte]()}
	var _ *error = &store.ErrConflict
	var _ *error = &store.ErrFormat
	var _ *error = &store.ErrFull
	var _ *error = &store.ErrNoRecord
	var _ *error = &store.ErrNoRoom
	var _ func([]byte) store.Checkpoint = store.FirstCheckpoint
	var _ map[store.Head]bool
	_ = store.Head{Seq: zero[uint64]()}
	_ = store.Head{Hash: zero[string]()}
	var _ store.Log
	_ = store.Log{Checkpoint: zero[*store.Checkpoint]()}
	_ = store.Log{Entries: zero[[]store.Entry]()}
	_ = store.Log{Head: zero[store.Head]()}
	const _, _ = int(store.Lookback), float64(store.Lookback)
	var _ func(store.Head, uint64, []byte) store.Entry = store.NewEntry
	var _ store.News
	_ = store.News{Entry: zero[*store.Entry]()}
	_ = store.News{Note: zero[[]byte]()}
	var _ store.Records
	var _ func(store.Records, context.Context, string, int64) (int, error) = store.Records.CountBelow
	var _ func(store.Records, context.Context, string, store.Entrant, time.Duration) error = store.Records.Enter
	var _ func(store.Records, context.Context, store.Shelf, string) ([]byte, error) = store.Records.Get
	var _ func(store.Records, context.Context, string, int) ([]store.Entrant, error) = store.Records.Leaders
	var _ func(store.Records, context.Context, store.Shelf, string, []byte) ([]byte, error) = store.Records.Put
	const _ time.Duration = store.RestoreHold
	var _ map[store.Retention]bool
	_ = store.Retention{RoomTTL: zero[time.Duration]()}
	_ = store.Retention{MaxRooms: zero[int]()}
	var _ func(store.Retention) store.Retention = store.Retention.WithDefaults
	var _ map[store.Shelf]bool
	_ = store.Shelf{Name: zero[string]()}
	_ = store.Shelf{TTL: zero[time.Duration]()}
	_ = store.Shelf{Most: zero[int]()}
	var _ store.Store
	var _ func(store.Store, context.Context, string, []byte) error = store.Store.Announce
	var _ func(store.Store, context.Context, string, store.Entry, []byte) error = store.Store.Append
	var _ func(store.Store, context.Context, string, time.Duration) ([]string, error) = store.Store.Beat
	var _ func(store.Store) error = store.Store.Close
	var _ func(store.Store, context.Context, string, int64) (int, error) = store.Store.CountBelow
	var _ func(store.Store, context.Context, string, store.Checkpoint) error = store.Store.Create
	var _ func(store.Store, context.Context, string, store.Entrant, time.Duration) error = store.Store.Enter
	var _ func(store.Store, context.Context, store.Shelf, string) ([]byte, error) = store.Store.Get
	var _ func(store.Store, context.Context, string, time.Duration) error = store.Store.Keep
	var _ func(store.Store, context.Context, string, int) ([]store.Entrant, error) = store.Store.Leaders
	var _ func(store.Store, context.Context, string, string, time.Duration) error = store.Store.Mark
	var _ func(store.Store, context.Context, string, int) ([]string, error) = store.Store.Marked
	var _ func(store.Store) time.Time = store.Store.Now
	var _ func(store.Store, context.Context, store.Shelf, string, []byte) ([]byte, error) = store.Store.Put
	var _ func(store.Store, context.Context, string, store.Head) (store.Log, error) = store.Store.Read
	var _ func(store.Store, context.Context, string, store.Checkpoint) error = store.Store.Restore
	var _ func(store.Store, string, func(store.News)) func() = store.Store.Watch
}

func _() { // room/store/sqlite
	var _ func(context.Context, string, io.Writer) (int, error) = sqlite.Backup
	var _ func(context.Context, string, store.Retention) (store.Store, error) = sqlite.Open
	var _ func(context.Context, string, io.Reader) (int, int, error) = sqlite.Restore
}

func _() { // room/store/redis
	var _ redis.Config
	_ = redis.Config{URL: zero[string]()}
	_ = redis.Config{Prefix: zero[string]()}
	_ = redis.Config{Retention: zero[store.Retention]()}
	_ = redis.Config{Clock: zero[func() time.Time]()}
	var _ *error = &redis.ErrConfig
	var _ func(context.Context, redis.Config) (store.Store, error) = redis.Open
}

func _() { // room/store/redistest
	var _ func(*testing.T, string, func() bool) = redistest.Await
	var _ func(*testing.T) int = redistest.FreePort
	var _ map[redistest.SentinelGroup]bool
	_ = redistest.SentinelGroup{Primary: zero[*redistest.Server]()}
	_ = redistest.SentinelGroup{Replica: zero[*redistest.Server]()}
	_ = redistest.SentinelGroup{Sentinel: zero[*redistest.Server]()}
	var _ func(redistest.SentinelGroup) string = redistest.SentinelGroup.URL
	var _ redistest.Server
	_ = redistest.Server{Client: zero[*goredis.Client]()}
	_ = redistest.Server{Port: zero[int]()}
	var _ func(*redistest.Server) string = (*redistest.Server).Addr
	var _ func(*redistest.Server) string = (*redistest.Server).URL
	var _ func(*redistest.Server) = (*redistest.Server).Kill
	var _ func(*redistest.Server) = (*redistest.Server).Restart
	var _ func(*redistest.Server, ...any) any = (*redistest.Server).Must
	var _ func(*redistest.Server, string, ...any) bool = (*redistest.Server).Says
	var _ func(*testing.T, ...string) *redistest.Server = redistest.Start
	var _ func(*testing.T) []*redistest.Server = redistest.StartCluster
	var _ func(*testing.T) redistest.SentinelGroup = redistest.StartSentinel
}

func _() { // hub
	var _ hub.Config
	_ = hub.Config{Store: zero[store.Store]()}
	_ = hub.Config{Logger: zero[*slog.Logger]()}
	_ = hub.Config{Metrics: zero[prometheus.Registerer]()}
	_ = hub.Config{BasePath: zero[string]()}
	_ = hub.Config{PublicURL: zero[string]()}
	_ = hub.Config{AllowedOrigins: zero[[]string]()}
	_ = hub.Config{TrustedProxies: zero[[]netip.Prefix]()}
	_ = hub.Config{HomeAddress: zero[func() (netip.AddrPort, bool)]()}
	_ = hub.Config{PublicRooms: zero[bool]()}
	_ = hub.Config{SoloTTL: zero[time.Duration]()}
	_ = hub.Config{ReplayTTL: zero[time.Duration]()}
	_ = hub.Config{MaxReplays: zero[int]()}
	_ = hub.Config{MaxSockets: zero[int]()}
	_ = hub.Config{MaxSocketsPerAddress: zero[int]()}
	_ = hub.Config{NoRateLimits: zero[bool]()}
	const _, _ = int(hub.DefaultMaxReplays), float64(hub.DefaultMaxReplays)
	const _, _ = int(hub.DefaultMaxSockets), float64(hub.DefaultMaxSockets)
	const _, _ = int(hub.DefaultMaxSocketsPerAddress), float64(hub.DefaultMaxSocketsPerAddress)
	const _ time.Duration = hub.DefaultReplayTTL
	const _ time.Duration = hub.DefaultSoloTTL
	var _ hub.Hub
	var _ func(*hub.Hub) string = (*hub.Hub).BasePath
	var _ func(*hub.Hub) *http.Server = (*hub.Hub).Server
	var _ func(*hub.Hub) = (*hub.Hub).Drain
	var _ func(*hub.Hub) = (*hub.Hub).Close
	var _ func(hub.Config) (*hub.Hub, error) = hub.New
}

func _() { // web
	var _ func() fs.FS = web.Files
}
