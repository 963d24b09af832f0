package hub_test

import (
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
)

func TestHouseRulesHoldOnEveryInstance(t *testing.T) {
	t.Parallel()
	onEachStoreWith(t, hub.Config{BlockedWords: []string{"笨蛋"}}, func(_ *testing.T, here, there server) {
		code := here.createRoom("")
		teacher, pupil := here.join(code, "teacher"), there.join(code, "pupil")
		teacher.expect("ok", "moderate", fields{"filter": true})
		pupil.expect("bad_request", "chat", fields{"text": "你是笨蛋"})
		late := there.connect(code, "笨蛋")
		late.expect("bad_request", "join", fields{"token": pupil.token + "2", "name": late.name})

		teacher.expect("ok", "moderate", fields{"chat": "off"})
		expectAgreement(here, teacher, pupil)
		pupil.expect("chat_off", "chat", fields{"text": "hello"})
		pupil.expect("chat_off", "react", fields{"emoji": "👏"})
	})
}

func zoneNamed(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := time.LoadLocation(name)
	must(t, err)
	return zone
}

// At any hour, one of these two has another date than UTC.
func TestTheDailyBoardTurnsInItsZoneAndLeavesAScriptOffTheTable(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} {
		zone := zoneNamed(t, name)
		await(t, "a day that won't end in mid-test", func() bool { return time.Now().Add(40*time.Second).In(zone).Day() == time.Now().In(zone).Day() })
		s, _ := startHub(t, hub.Config{DayZone: zone, FastestDaily: time.Hour, NoRateLimits: true})
		ann := s.enterDaily("ann")
		ann.expect("ok", "start", nil)
		took := ann.clearAlone()
		day := s.dayOf(ann, "")
		if next := time.UnixMilli(int64(day.NextAt)).In(zone); day.Day != time.Now().In(zone).Format(time.DateOnly) || next.Hour() != 0 {
			t.Errorf("in %s it is %s, until %v", name, day.Day, next)
		}
		if int(day.You.Time) != took || !day.You.Unlisted || len(day.Leaders) > 0 {
			t.Errorf("the leaders are %v, and ann is %+v", day.Leaders, day.You)
		}
	}
}

type lockedText struct {
	sync.Mutex
	strings.Builder
}

func (l *lockedText) Write(b []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.Builder.Write(b)
}

func (l *lockedText) has(text string) bool {
	l.Lock()
	defer l.Unlock()
	return strings.Contains(l.String(), text)
}

func TestInstancesThatDifferInZoneSaySo(t *testing.T) {
	t.Parallel()
	shared, log := openRedis(t, redis.Config{URL: redistest.Start(t).URL()}), new(lockedText)
	start := func(zone string) *hub.Hub {
		_, h := startHub(t, hub.Config{Store: shared, DayZone: zoneNamed(t, zone), Logger: slog.New(slog.NewTextHandler(log, nil))})
		await(t, "the zone to be known", func() bool {
			known, _ := shared.Marked(t.Context(), "zones", 10)
			return strings.Contains(strings.Join(known, " "), zone)
		})
		return h
	}
	start("Europe/Paris").Close()
	start("UTC")
	start("Asia/Shanghai")
	await(t, "the advice", func() bool { return log.has("here=Asia/Shanghai elsewhere=[UTC]") })
	if log.has("Paris") {
		t.Error("an instance that had stopped was counted")
	}
}
