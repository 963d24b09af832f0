package hub_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/mirror"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

const adminToken = "an-admin-token-for-the-tests"

var withAdmin = hub.Config{AdminToken: adminToken, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}

func onEachStoreWithAdmin(t *testing.T, test func(t *testing.T, here desk, there server)) {
	t.Helper()
	t.Parallel()
	onEachStoreWith(t, withAdmin, func(t *testing.T, here, there server) { test(t, here.signIn(), there) })
}

// A desk is a server as it is to an admin who has signed in.
type desk struct {
	server
	pass string
}

func (s server) tryToken(token string) (status int, body string) {
	s.t.Helper()
	status, _, body = s.request("POST", "/admin/api/session", `{"token":"`+token+`"}`, "Content-Type", "application/json")
	return status, body
}

func (s server) signIn() desk {
	s.t.Helper()
	var session struct{ Pass string }
	_, body := s.tryToken(adminToken)
	must(s.t, json.Unmarshal([]byte(body), &session))
	return desk{s, session.Pass}
}

func (d desk) ask(method, path string, body, into any) (status int) {
	d.t.Helper()
	text, err := json.Marshal(body)
	must(d.t, err)
	status, _, answer := d.request(method, "/admin/api/"+path, string(text), "Lianlian-Admin", d.pass, "Content-Type", "application/json")
	if status == http.StatusOK && into != nil {
		must(d.t, json.Unmarshal([]byte(answer), into))
	}
	return status
}

func (d desk) order(o admin.Order) {
	d.t.Helper()
	if status := d.ask("POST", "orders", o, nil); status != http.StatusOK {
		d.t.Fatalf("%+v gave %d", o, status)
	}
}

func (d desk) overview() (o admin.Overview) {
	d.t.Helper()
	if status := d.ask("GET", "overview", nil, &o); status != http.StatusOK {
		d.t.Fatalf("the overview gave %d", status)
	}
	return o
}

func (d desk) find(text string) (found []room.Dossier) {
	d.t.Helper()
	d.ask("GET", "rooms?find="+text, nil, &found)
	return found
}

func (p *player) playerID() room.PlayerID { return room.PlayerID(p.id()) }

// playRound returns its replay.
func playRound(d desk, s server, name string) (p *player, replay string) {
	s.t.Helper()
	p = s.join(s.createRoom(`{"countdown":0,"rows":2,"cols":2}`), name)
	p.expect("ok", "start", nil)
	p.clearBoard()
	p.awaitPhase("finished")
	return p, d.find(p.code)[0].Replay
}

func TestTheOverviewCoversAllInstances(t *testing.T) {
	t.Parallel()
	config, expiry := withAdmin, time.Now().Add(time.Hour)
	config.Version, config.Certificate = "v9", func() (time.Time, bool) { return expiry, true }
	onEachStoreWith(t, config, func(t *testing.T, here, there server) {
		d := here.signIn()
		ann, _ := playRound(d, there, "ann")
		here.join(ann.code, "bo")
		there.join(there.createRoom(""), "cy")
		there.from("203.0.113.9").tryToken("wrong")

		var o admin.Overview
		await(t, "the overview to have everything", func() bool {
			o = d.overview()
			return o.Players == 3 && o.Rooms == 2 && o.Rounds[len(o.Rounds)-1].Rounds == 1 && len(o.Advice) == 1 && o.Stored > 0
		})
		if o.Advice[0].Message != "refused a wrong admin token" || o.Advice[0].Details != "" || o.Ceiling <= o.Stored {
			t.Errorf("the advice is %+v, and the ceiling %d", o.Advice, o.Ceiling)
		}
		last := o.Instances[len(o.Instances)-1]
		if (len(o.Instances) == 1) != (here.url == there.url) || last.Version != "v9" || int64(last.Certificate) != expiry.UnixMilli() {
			t.Errorf("the instances are %+v", o.Instances)
		}
		if all, byName := d.find(""), d.find("CY"); len(all) != 2 || all[0].Code != ann.code || len(byName) != 1 || byName[0].Code == ann.code {
			t.Errorf("found %+v in all, and %+v by name", all, byName)
		}
	})
}

func TestAnAdminWatchesRenamesRemovesAndClosesOnAnyInstance(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, d desk, there server) {
		code := there.createRoom("")
		ann, bo := there.join(code, "ann"), there.join(code, "bo")
		ann.expect("ok", "lock", fields{"locked": true})

		var watching struct{ Pass string }
		d.ask("POST", "rooms/"+code+"/watch", nil, &watching)
		watcher := there.connect(code, "Admin")
		watcher.expect("locked", "join", fields{"token": d.pass, "name": "Admin", "watch": true})
		watcher.expect("ok", "join", fields{"token": watching.Pass, "name": "Admin", "watch": true})
		if !strings.HasPrefix(watcher.id(), "admin:") {
			t.Errorf("the admin watches as %s", watcher.id())
		}
		bo.awaitEvent("watching")

		d.order(admin.Order{Action: "rename", Room: code, Player: bo.playerID(), Name: "Guest"})
		ann.await("the new name", func() bool { return ann.mirror.Room.Player(bo.id()).Name == "Guest" })
		d.order(admin.Order{Action: "remove", Room: code, Player: ann.playerID()})
		if got := ann.closeCode(); got != 4002 {
			t.Errorf("the host was removed with the code %d", got)
		}
		bo.expect("ok", "lock", fields{"locked": false})

		for range 2 {
			d.order(admin.Order{Action: "close", Room: code})
		}
		if got := []int{bo.closeCode(), watcher.closeCode(), there.status("/api/rooms/" + code)}; !slices.Equal(got, []int{4003, 4003, 404}) {
			t.Errorf("the sockets and a lookup got %v", got)
		}
		cy := there.connect(code, "cy")
		cy.expect("no_room", "join", cy.credentials())
	})
}

func TestABanHoldsOnEveryInstanceUntilItIsLifted(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, d desk, there server) {
		code, school := there.createRoom(""), there.from("203.0.113.7")
		ann, bo, cy := there.from("198.51.100.1").join(code, "ann"), school.join(code, "bo"), school.join(code, "cy")
		bystander := there.from("198.51.100.1").join(code, "di")

		d.order(admin.Order{Action: "banPlayer", Player: ann.playerID(), Minutes: 60})
		await(t, "bo's address to be known", func() bool {
			return d.ask("POST", "orders", admin.Order{Action: "banAddress", Player: bo.playerID(), Minutes: 60}, nil) == http.StatusOK
		})
		if got := []int{ann.closeCode(), bo.closeCode(), cy.closeCode()}; !slices.Equal(got, []int{4004, 4004, 4004}) {
			t.Errorf("their sockets closed with %v", got)
		}
		bystander.expect("ok", "chat", fields{"text": "still here"})
		ann, newcomer := there.connect(code, "ann"), school.connect(code, "ed")
		ann.expect("banned", "join", ann.credentials())
		newcomer.expect("banned", "join", newcomer.credentials())
		if status, _, _ := school.request("POST", "/api/rooms", ""); status != http.StatusForbidden {
			t.Errorf("a new room gave %d", status)
		}

		d.order(admin.Order{Action: "banAddress", Address: "203.0.113.7", Minutes: 5}) // which is the same ban
		bans := d.overview().Bans
		if len(bans) != 2 {
			t.Fatalf("the bans are %+v", bans)
		}
		for _, b := range bans {
			d.order(admin.Order{Action: "liftBan", ID: b.ID})
		}
		await(t, "the address to be let in", func() bool {
			status, _, _ := school.request("POST", "/api/rooms", "")
			return status == http.StatusCreated
		})
		await(t, "ann to be let in", func() bool { return ann.answer(ann.send("join", ann.credentials())) == "ok" })
	})
}

func TestANoticeReachesEveryInstance(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, d desk, there server) {
		for _, text := range []string{"Back in five", ""} {
			d.order(admin.Order{Action: "notice", Text: text, Minutes: 5})
			await(t, "the notice", func() bool {
				_, body := there.get("/api/notice")
				return body == `{"notice":"`+text+"\"}\n"
			})
		}
	})
}

func TestAReportHasTheRoomsOwnWordsAndComesOnce(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, d desk, there server) {
		code := there.createRoom("")
		ann, bo := there.join(code, "ann"), there.join(code, "bo")
		bo.expect("ok", "chat", fields{"text": "<b>rude</b>"})
		ann.expect("ok", "chat", fields{"text": "oi"})
		rude := ann.awaitNote("the line", func(m mirror.Message) bool { return m.Type == "chatted" })
		complaint := fields{"player": bo.id(), "at": rude.At, "text": "forged"}
		ann.expect("ok", "report", complaint)
		ann.expect("ok", "report", complaint)
		ann.expect("no_player", "report", fields{"player": "nobody"})
		ann.expect("bad_request", "report", nil)
		there.connect(code, "cy").expect("bad_request", "report", complaint)

		got := d.overview().Reports
		want := []admin.Line{{Name: "bo", Text: "<b>rude</b>", Reported: true}, {Name: "ann", Text: "oi"}}
		if len(got) != 1 || got[0].By != "ann" || got[0].Name != "bo" || got[0].Room != code || !slices.Equal(got[0].Chat, want) {
			t.Fatalf("the reports are %+v", got)
		}
		d.order(admin.Order{Action: "dismiss", ID: got[0].ID})
		ann.expect("ok", "report", complaint)
		if got := d.overview().Reports; len(got) != 0 {
			t.Errorf("after it was dismissed, the reports are %+v", got)
		}

		answer := "ok"
		for tries := 0; answer == "ok" && tries < 30; tries++ {
			answer = ann.answer(ann.send("report", fields{"player": bo.id()}))
		}
		if got := d.overview().Reports; answer != "rate_limited" || len(got) != 1 {
			t.Errorf("many reports of a name ended with %q, and left %+v", answer, got)
		}
	})
}

func (p *player) hasTiles() (has bool) {
	p.locked(func() { has = len(p.mirror.Room.Board.Tiles) > 0 })
	return has
}

// clearDaily returns the player, and the day.
func clearDaily(s server, name string) (*player, string) {
	s.t.Helper()
	p := newPlayer(s.t, "", name)
	var entered struct{ Code, Day string }
	_, _, body := s.request("POST", "/api/daily", "", "Lianlian-Token", p.token)
	must(s.t, json.Unmarshal([]byte(body), &entered))
	p = s.join(entered.Code, name)
	p.expect("ok", "start", nil)
	p.awaitPhase("playing")
	for p.clearBoard(); p.hasTiles(); p.clearBoard() {
		p.expect("ok", "shuffle", nil) // a solo board that is stuck waits for its player
	}
	p.awaitPhase("finished")
	return p, entered.Day
}

func TestAReplayAndADailyResultAreGoneOnEveryInstance(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, d desk, there server) {
		_, replay := playRound(d, there, "ann")
		bo, day := clearDaily(there, "bo")
		if entries := d.overview().Tables[0].Entries; len(entries) != 1 || entries[0].Player != bo.playerID() {
			t.Fatalf("the table has %+v", entries)
		}
		d.order(admin.Order{Action: "deleteReplay", ID: replay})
		d.order(admin.Order{Action: "strike", Day: day, Player: bo.playerID()})
		if status := there.status("/api/replays/" + replay); status != http.StatusNotFound {
			t.Errorf("the replay gave %d", status)
		}
		if got := there.dayOf(bo, ""); len(got.Leaders)+got.Finishers+got.You.Rank != 0 || got.You.Streak != 1 {
			t.Errorf("the day is %+v, and bo's standing %+v", got, got.You)
		}
	})
}

func TestAnOlderBackupUndoesNothingThatAnAdminDid(t *testing.T) {
	t.Parallel()
	dir, stop := t.TempDir(), func() {}
	restart := func(keeping store.Retention) server {
		stop()
		config := withAdmin
		var err error
		config.Store, err = sqlite.Open(t.Context(), dir, keeping)
		must(t, err)
		s, h := startHub(t, config)
		stop = func() { h.Close(); must(t, config.Store.Close()) }
		return s
	}
	defer func() { stop() }()
	s := restart(store.Retention{})
	d := s.signIn()
	bo, day := clearDaily(s, "bo")
	ann, replay := playRound(d, s, "ann")
	spared, sparedReplay := playRound(d, s, "cy")
	d.order(admin.Order{Action: "banPlayer", Player: "someone", Minutes: 60})
	var backup bytes.Buffer
	_, err := sqlite.Backup(t.Context(), dir, &backup)
	must(t, err)

	d.order(admin.Order{Action: "close", Room: ann.code})
	d.order(admin.Order{Action: "deleteReplay", ID: replay})
	d.order(admin.Order{Action: "strike", Day: day, Player: bo.playerID()})
	d.order(admin.Order{Action: "liftBan", ID: "someone"})
	ann.hangUp()
	spared.hangUp()
	s = restart(store.Retention{RoomTTL: time.Second})
	for _, code := range []string{ann.code, spared.code} {
		await(t, "the room to expire", func() bool {
			_, err := s.store.Read(t.Context(), code, store.Head{})
			return err != nil
		})
	}
	s = restart(store.Retention{})
	d = s.signIn()
	_, _, err = sqlite.Restore(t.Context(), dir, &backup)
	must(t, err)

	got := []int{
		s.status("/api/rooms/" + spared.code), s.status("/api/replays/" + sparedReplay),
		s.status("/api/rooms/" + ann.code), s.status("/api/replays/" + replay),
	}
	if !slices.Equal(got, []int{200, 200, 404, 404}) {
		t.Errorf("the other room and replay, and those that were taken away, gave %v", got)
	}
	if buried, err := store.Buried(t.Context(), s.store, "daily:"+day, bo.id()); !buried {
		t.Errorf("the result has no tombstone that is free of its name: %v", err)
	}
	d.order(admin.Order{Action: "notice"}) // after which the bans are read again
	if o := d.overview(); len(o.Tables[0].Entries)+len(o.Bans) != 0 {
		t.Errorf("the table has %+v, and the bans are %+v", o.Tables[0].Entries, o.Bans)
	}
}

func TestOnlyTheTokenOpensTheAdminPage(t *testing.T) {
	t.Parallel()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	t.Cleanup(func() { must(t, log.Close()) })
	config := withAdmin
	config.NoRateLimits, config.AllowedOrigins = true, []string{"*"}
	config.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s, _ := startHub(t, config)
	d, code := s.signIn(), s.createRoom("")

	for _, pass := range []string{"", adminToken, d.pass + "0"} {
		for route := range slices.Chunk([]string{"GET", "overview", "GET", "rooms", "POST", "orders", "POST", "rooms/" + code + "/watch"}, 2) {
			if status := (desk{s, pass}).ask(route[0], route[1], admin.Order{Action: "close", Room: code}, nil); status != http.StatusUnauthorized {
				t.Errorf("%v with the pass %q gave %d", route, pass, status)
			}
		}
	}
	for _, method := range []string{"OPTIONS", "POST"} {
		status, header, _ := s.request(method, "/admin/api/session", `{"token":"`+adminToken+`"}`, "Origin", "https://example.org", "Content-Type", "text/plain")
		if status < 400 || header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("another site's %s gave %d %v", method, status, header)
		}
	}
	for _, bad := range []admin.Order{
		{Action: "dance"}, {Action: "banPlayer", Player: "p"}, {Action: "banAddress", Address: "school", Minutes: 1},
		{Action: "notice", Text: strings.Repeat("长", 201), Minutes: 1}, {Action: "notice", Text: strings.Repeat(" ", 5000)},
	} {
		if status := d.ask("POST", "orders", bad, nil); status != http.StatusBadRequest {
			t.Errorf("%.80v gave %d", bad, status)
		}
	}

	guesser := s.from("203.0.113.9")
	for range 10 {
		if status, _ := guesser.tryToken(adminToken + "?"); status != http.StatusUnauthorized {
			t.Fatalf("a wrong token gave %d", status)
		}
	}
	if status, _ := guesser.tryToken(adminToken); status != http.StatusTooManyRequests {
		t.Errorf("the eleventh try gave %d", status)
	}

	s.signIn().order(admin.Order{Action: "close", Room: code})
	said, err := os.ReadFile(log.Name())
	must(t, err)
	if text := string(said); strings.Contains(text, adminToken) || strings.Contains(text, d.pass) || !strings.Contains(text, `"the admin acted"`) {
		t.Errorf("the log is:\n%s", text)
	}
}

func TestThereIsNoAdminWithoutAGoodToken(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	if status, _ := s.tryToken(""); status != http.StatusNotFound || s.status("/admin") != http.StatusNotFound {
		t.Errorf("signing in gave %d, and the page %d", status, s.status("/admin"))
	}
	ann := s.join(s.createRoom(""), "ann")
	ann.expect("not_allowed", "report", fields{"player": ann.id()})

	if _, err := hub.New(hub.Config{Store: s.store, AdminToken: "hunter2"}); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("a short token gave %v", err)
	}
}
