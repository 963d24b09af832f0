package hub_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

// onEachStoreKeeping is onEachStore with a store that has limits, behind a trusted proxy.
func onEachStoreKeeping(t *testing.T, r store.Retention, config hub.Config, test func(t *testing.T, here, there server)) {
	t.Helper()
	t.Parallel()
	config.TrustedProxies = loopback
	on := func(t *testing.T, s store.Store) server {
		own := config
		own.Store = s
		started, _ := startHub(t, own)
		return started
	}
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		s, err := sqlite.Open(t.Context(), t.TempDir(), r)
		must(t, err)
		t.Cleanup(func() { must(t, s.Close()) })
		only := on(t, s)
		test(t, only, only)
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		shared := redis.Config{URL: redistest.Start(t).URL(), Retention: r}
		test(t, on(t, openRedis(t, shared)), on(t, openRedis(t, shared)))
	})
}

// limitIn returns the limit that a refusal names, if it also says when to try again.
func limitIn(refusal string) string {
	var parsed struct {
		Cause  string
		Values struct{ RetryAfter int }
	}
	if json.Unmarshal([]byte(refusal), &parsed) != nil || parsed.Values.RetryAfter < 1 {
		return ""
	}
	return parsed.Cause
}

func (p *player) awaitLimit(name string) {
	p.t.Helper()
	p.awaitNote("the limit on "+name, func(m mirror.Message) bool { return limitIn(m.Raw) == name })
}

func TestAnAddressLeavesRoomsForOthers(t *testing.T) {
	onEachStoreKeeping(t, store.Retention{MaxRooms: 40}, hub.Config{}, func(t *testing.T, here, there server) {
		first := here.from("203.0.113.1").createRoom("")
		for i := range 19 {
			[]server{here, there}[i%2].from("203.0.113.1").createRoom("")
		}
		status, header, body := there.from("203.0.113.1").request("POST", "/api/rooms", "")
		if status != http.StatusTooManyRequests || limitIn(body) != "address_storage" || header.Get("Retry-After") != "3600" {
			t.Errorf("past half of the rooms it got %d %s", status, body)
		}
		there.from("203.0.113.2").createRoom("")
		there.from("203.0.113.1").join(first, "ann").expect("ok", "start", nil)
	})
}

func TestAnAddressLosesItsOwnReplaysFirst(t *testing.T) {
	onEachStoreKeeping(t, store.Retention{}, hub.Config{MaxReplays: 5}, func(t *testing.T, here, there server) {
		play := func(s server, name string) (replay string) {
			p := s.join(s.createRoom(`{"board":"1 1", "countdown":0}`), name)
			p.expect("ok", "start", nil)
			p.clearBoard()
			return p.awaitEvent("finished").Replay
		}
		replays := []string{play(here.from("203.0.113.2"), "ann"), play(here.from("203.0.113.2"), "bo")}
		for i := range 6 {
			replays = append(replays, play([]server{here, there}[i%2].from("203.0.113.1"), fmt.Sprint("flooder", i)))
		}
		var got []int
		for _, id := range replays {
			got = append(got, there.status("/api/replays/"+id))
		}
		if want := []int{200, 200, 404, 404, 404, 200, 200, 200}; !slices.Equal(got, want) {
			t.Errorf("the replays are %v, want %v", got, want)
		}
	})
}

func TestARoomStopsGrowingWhenItsMakerHoldsFarTooMuch(t *testing.T) {
	slow(t)
	onEachStoreKeeping(t, store.Retention{MaxBytes: 200 << 10}, hub.Config{}, func(t *testing.T, here, there server) {
		maker, other := here.from("203.0.113.1"), there.from("203.0.113.2")
		writer, quiet := other.join(maker.createRoom(""), "writer"), other.join(other.createRoom(""), "ann")
		ledger := here.store.(store.Ledger)
		holder, err := ledger.HolderOf(t.Context(), store.Rooms, writer.code)
		must(t, err)
		must(t, here.store.Create(t.Context(), "GROWN", store.FirstCheckpoint(make([]byte, 150<<10))))
		must(t, ledger.Assign(t.Context(), store.Rooms, "GROWN", holder))

		await(t, "the room to freeze", func() (frozen bool) {
			writer.answer(writer.send("ready", fields{"ready": false}))
			writer.locked(func() {
				frozen = slices.ContainsFunc(writer.messages, func(m mirror.Message) bool { return limitIn(m.Raw) == "address_storage" })
			})
			return frozen
		})
		quiet.expect("ok", "chat", fields{"text": "still here"})
		if status := other.status("/api/rooms/" + writer.code); status != http.StatusOK {
			t.Errorf("the frozen room is %d", status)
		}
	})
}
