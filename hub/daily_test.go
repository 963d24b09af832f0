package hub_test

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/hub/internal/archive"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

// A calendar is a store whose clock a test can move.
type calendar struct {
	store.Store
	ahead *atomic.Int64

	// keepsNothing lets every room expire, as one does that an earlier version made.
	keepsNothing bool
}

func (c calendar) Now() time.Time { return c.Store.Now().Add(time.Duration(c.ahead.Load())) }

func (c calendar) Keep(ctx context.Context, code string, ttl time.Duration) error {
	if c.keepsNothing {
		return nil
	}
	return c.Store.Keep(ctx, code, ttl)
}

// onEachCalendar is onEachStore with rooms that soon expire. It begins at 23:50 on 2030-12-25.
func onEachCalendar(t *testing.T, keepsNothing bool, test func(t *testing.T, here, there server, pass func(time.Duration))) {
	t.Helper()
	t.Parallel()
	brief := store.Retention{RoomTTL: 5 * time.Second}
	for _, kind := range []string{"sqlite", "redis"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			ahead := new(atomic.Int64)
			pass := func(d time.Duration) { ahead.Add(int64(d)) }
			pass(time.Until(time.Date(2030, 12, 25, 23, 50, 0, 0, time.UTC)))
			start := func(s store.Store) server {
				instance, _ := startHub(t, hub.Config{Store: calendar{s, ahead, keepsNothing}, NoRateLimits: true, SoloTTL: brief.RoomTTL})
				return instance
			}
			if kind == "redis" {
				shared := redis.Config{URL: redistest.Start(t).URL(), Retention: brief}
				test(t, start(openRedis(t, shared)), start(openRedis(t, shared)), pass)
				return
			}
			s, err := sqlite.Open(t.Context(), t.TempDir(), brief)
			must(t, err)
			t.Cleanup(func() { must(t, s.Close()) })
			only := start(s)
			test(t, only, only, pass)
		})
	}
}

func (s server) dayOf(p *player, query string) (day archive.Table) {
	s.t.Helper()
	status, body := s.get("/api/daily"+query, "Lianlian-Token", p.token)
	if json.Unmarshal([]byte(body), &day) != nil || status != http.StatusOK {
		s.t.Fatalf("asking for the day gave %d %s", status, body)
	}
	return day
}

func (s server) awaitExpiry(code string) {
	s.t.Helper()
	await(s.t, "a room to expire", func() bool { return s.status("/api/rooms/"+code) == http.StatusNotFound })
}

func TestAnAttemptCanBeFinishedAfterMidnight(t *testing.T) {
	slow(t)
	onEachCalendar(t, false, func(t *testing.T, here, there server, pass func(time.Duration)) {
		ann, bo := here.enterDaily("ann"), there.enterDaily("bo")
		ann.expect("ok", "start", nil)
		bo.expect("ok", "start", nil)
		bo.clearAlone()
		ann.hangUp()
		pass(15 * time.Minute)

		if you := there.dayOf(bo, "").You; you.Yesterday != "" {
			t.Errorf("bo, who has finished, is %+v", you)
		}
		today := there.dayOf(ann, "")
		if today.Day != "2030-12-26" || today.You.Code != "" || today.You.Yesterday != ann.code {
			t.Fatalf("after midnight it is %s, and ann is %+v", today.Day, today.You)
		}
		ann = there.join(today.You.Yesterday, "ann")
		took := ann.clearAlone()
		day := here.dayOf(ann, "?day=2030-12-25")
		want := archive.Standing{Code: ann.code, Time: int64(took), Rank: 2, Streak: 1, Replay: ann.awaitEvent("finished").Replay}
		if day.Day != "2030-12-25" || day.Finishers != 2 || *day.You != want || day.NextAt > day.Now {
			t.Errorf("her day is %+v, and she is %+v", day, day.You)
		}
		if today = here.dayOf(ann, ""); today.Finishers != 0 || *today.You != (archive.Standing{Streak: 1}) {
			t.Errorf("today is %+v, and she is %+v", today, today.You)
		}

		for day, want := range map[string]string{
			"2030-12-24": `"finishers":0`, "2030-12-23": "no results", "2030-12-27": "no results", "2030-02-30": "must be a date", "today": "must be a date",
		} {
			if status, body := here.get("/api/daily?day=" + day); !strings.Contains(body, want) {
				t.Errorf("the day %s is %d %s, want %s", day, status, body, want)
			}
		}
	})
}

func TestADailyRoomOutlastsOtherRooms(t *testing.T) {
	slow(t)
	onEachCalendar(t, false, func(t *testing.T, here, there server, _ func(time.Duration)) {
		done, halfway, unstarted := here.enterDaily("done"), here.enterDaily("halfway"), here.enterDaily("unstarted")
		done.expect("ok", "start", nil)
		done.clearAlone()
		halfway.expect("ok", "start", nil)
		for _, p := range []*player{done, halfway, unstarted} {
			p.hangUp()
		}
		// A room is still followed for a moment after its last player has gone, so one room's life is too short a wait.
		here.awaitExpiry(here.createRoom(""))
		here.awaitExpiry(here.createRoom(""))

		there.enterDaily("done").expect("ok", "restart", nil)
		there.enterDaily("halfway").clearAlone()
		unstarted = there.enterDaily("unstarted")
		unstarted.expect("ok", "start", nil)
		unstarted.clearAlone()
		if day := here.dayOf(done, ""); day.Finishers != 3 {
			t.Errorf("the day is %+v", day)
		}
	})
}

func TestALostDailyRoomIsReplacedByOneForPractice(t *testing.T) {
	slow(t)
	onEachCalendar(t, true, func(t *testing.T, here, there server, _ func(time.Duration)) {
		done, halfway := here.enterDaily("done"), here.enterDaily("halfway")
		done.expect("ok", "start", nil)
		deal := done.awaitEvent("started").Board
		first := done.clearAlone()
		halfway.expect("ok", "start", nil)
		done.hangUp()
		halfway.hangUp()
		here.awaitExpiry(done.code)
		here.awaitExpiry(halfway.code)

		for name, command := range map[string]string{"done": "restart", "halfway": "start"} {
			p := there.enterDaily(name)
			p.expect("ok", command, nil)
			if again := p.awaitEvent("started"); !reflect.DeepEqual(again.Board, deal) {
				t.Errorf("%s practises on %s", name, again.Raw)
			}
			p.clearAlone()
			if listed, entered := here.dayOf(p, "").You.Code, here.enterDaily(name).code; listed != p.code || entered != p.code {
				t.Errorf("%s practised in %s, but is told of %s and sent to %s", name, p.code, listed, entered)
			}
		}
		if day := here.dayOf(done, ""); day.Finishers != 1 || day.You.Time != int64(first) {
			t.Errorf("the day is %+v, and its finisher %+v", day, day.You)
		}
	})
}
