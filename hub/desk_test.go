package hub_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"lianlian/hub"
	"lianlian/hub/internal/admin"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

func TestAnIdleInstanceLeavesRedisAloneAndCatchesUpWhenAsked(t *testing.T) {
	slow(t)
	t.Parallel()
	shared, config := redistest.Start(t), withAdmin
	config.Store = openRedis(t, redis.Config{URL: shared.URL()})
	here, _ := startHub(t, config)
	config.Store = openRedis(t, redis.Config{URL: shared.URL()})
	there, _ := startHub(t, config)
	there.get("/api/notice")
	d := here.signIn()
	for i := range 10 {
		d.order(admin.Order{Action: "banPlayer", Player: room.PlayerID(fmt.Sprint(i)), Minutes: 1})
	}
	d.order(admin.Order{Action: "banAddress", Address: "203.0.113.7", Minutes: 5})

	client := goredis.NewClient(&goredis.Options{Addr: shared.Addr()})
	defer client.Close()
	commandsDuring := func(do func()) map[string]string {
		must(t, client.ConfigResetStat(t.Context()).Err())
		do()
		counts := client.InfoMap(t.Context(), "commandstats").Val()["Commandstats"]
		delete(counts, "cmdstat_config|resetstat")
		return counts
	}
	const twoSyncs = 4500 * time.Millisecond
	await(t, "two instances to send nothing", func() bool { return len(commandsDuring(func() { time.Sleep(twoSyncs) })) == 0 })

	if status, _, _ := there.from("203.0.113.7").request("POST", "/api/rooms", ""); status != http.StatusForbidden {
		t.Errorf("the first request from a banned address gave %d", status)
	}
	if o := d.overview(); len(o.Instances) != 2 {
		t.Errorf("the idle instances are %+v", o.Instances)
	}
	counts := commandsDuring(func() {
		time.Sleep(twoSyncs / 2)
		there.get("/api/notice")
		there.get("/api/notice")
	})
	if !strings.HasPrefix(counts["cmdstat_get"], "calls=1,") {
		t.Errorf("to learn that nothing had changed took %v", counts)
	}
}

func TestAnInstanceThatStopsLeavesTheOverview(t *testing.T) {
	t.Parallel()
	shared, config := redis.Config{URL: redistest.Start(t).URL()}, withAdmin
	config.Store = openRedis(t, shared)
	here, _ := startHub(t, config)
	other, err := hub.New(config)
	must(t, err)
	d := here.signIn()
	before := len(d.overview().Instances)
	other.Close()
	await(t, "one of two instances to go", func() bool { return before == 2 && len(d.overview().Instances) == 1 })
}

func TestAnAddressBanOutlastsTheTokenAndTheDataFolder(t *testing.T) {
	t.Parallel()
	startIn := func(dir, token string) server {
		rooms, err := sqlite.Open(t.Context(), dir, store.Retention{})
		must(t, err)
		t.Cleanup(func() { must(t, rooms.Close()) })
		s, _ := startHub(t, hub.Config{Store: rooms, AdminToken: token, TrustedProxies: withAdmin.TrustedProxies})
		return s
	}
	first, second := t.TempDir(), t.TempDir()
	startIn(first, adminToken).signIn().order(admin.Order{Action: "banAddress", Address: "203.0.113.7", Minutes: 5})
	var backup bytes.Buffer
	_, err := sqlite.Backup(t.Context(), first, &backup)
	must(t, err)

	s := startIn(second, "quite-another-token")
	_, _, err = sqlite.Restore(t.Context(), second, &backup)
	must(t, err)
	if status, _, _ := s.from("203.0.113.7").request("POST", "/api/rooms", ""); status != http.StatusForbidden {
		t.Errorf("a new room gave %d", status)
	}
	s.from("203.0.113.8").createRoom("")
}

func TestTheAdminsDaysAreThoseOfTheDailyBoard(t *testing.T) {
	t.Parallel()
	for _, zone := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} { // one always has another date than UTC
		config := withAdmin
		config.DayZone = zoneNamed(t, zone)
		s, _ := startHub(t, config)
		d := s.signIn()
		_, day := clearDaily(s, "ann")
		await(t, "today's result and round in "+zone, func() bool {
			o := d.overview()
			return o.Tables[0].Day == day && len(o.Tables[0].Entries) == 1 && o.Rounds[len(o.Rounds)-1] == admin.DayCount{Day: day, Rounds: 1}
		})
	}
}

func TestActionsAreLoggedAtAnyLevelAndWithoutNames(t *testing.T) {
	t.Parallel()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	t.Cleanup(func() { must(t, log.Close()) })
	config := withAdmin
	config.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelError}))
	s, _ := startHub(t, config)
	d, ann := s.signIn(), s.join(s.createRoom(""), "ann")
	d.order(admin.Order{Action: "rename", Room: ann.code, Player: ann.playerID(), Name: "Zelda Z"})
	d.ask("POST", "orders", admin.Order{Action: "banPlayer", Player: ann.playerID(), Name: "Zelda Z"}, nil)

	said, err := os.ReadFile(log.Name())
	must(t, err)
	if text := string(said); strings.Count(text, `msg="the admin`) != 3 || strings.Contains(text, "Zelda Z") {
		t.Errorf("the log is:\n%s", text)
	}
	if advice := d.overview().Advice; len(advice) != 0 {
		t.Errorf("the advice is %+v", advice)
	}
}

func TestAdviceNamesTheProxy(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{AdminToken: adminToken})
	s.from("203.0.113.7").createRoom("")
	if advice := s.signIn().overview().Advice; len(advice) != 1 || advice[0].Details != "peer=127.0.0.1" {
		t.Errorf("the advice is %+v", advice)
	}
}

func TestANameOnTheDailyTableIsReported(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, d desk, there server) {
		bo, day := clearDaily(there, "bo")
		for name, want := range map[string]int{"bo": http.StatusOK, "forged": http.StatusNotFound} {
			body := fmt.Sprintf(`{"day":%q, "name":%q, "time":%d}`, day, name, there.dayOf(bo, "").You.Time)
			for range 2 {
				if status, _, _ := there.request("POST", "/api/reports", body, "Content-Type", "application/json"); status != want {
					t.Errorf("%s gave %d", body, status)
				}
			}
		}
		if got := d.overview().Reports; len(got) != 1 || got[0].Day != day || got[0].Player != bo.playerID() || got[0].Name != "bo" {
			t.Errorf("the reports are %+v", got)
		}
	})
}
