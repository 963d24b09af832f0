package hub_test

import (
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
)

func TestARoundOutlivesItsOnlyProcess(t *testing.T) {
	slow(t)
	t.Parallel()
	only := startInstance(t, "--data", t.TempDir())
	r := startRace(t, 3, quickRounds, only.server)
	for range 3 {
		r.awaitPlay(r.racers...)
		only.kill()
		only.start()
	}
	r.finish(only.server)
}

func TestThreeInstancesGrantAPairOnce(t *testing.T) {
	slow(t)
	t.Parallel()
	for name, start := range map[string]func(*testing.T) string{
		"one server": func(t *testing.T) string { return redistest.Start(t).URL() },
		"a cluster":  func(t *testing.T) string { return redistest.StartCluster(t)[0].URL() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			instances := startInstances(t, 3, start(t))
			code := instances[0].createRoom(`{"countdown":0}`)
			var players []*player
			for i, name := range strings.Fields("a b c d e f g h i") {
				players = append(players, instances[i%3].join(code, name))
			}
			players[0].expect("ok", "start", nil)
			expectOneWinner(instances[0].server, players)
		})
	}
}

func TestAnInstanceIsKilled(t *testing.T) {
	slow(t)
	t.Parallel()
	instances := startInstances(t, 3, redistest.Start(t).URL())
	// p0 and p3 are on the instance that made the room, and p0 is the host.
	r := startRace(t, 6, `{"rows":30, "cols":30, "countdown":2}`, serversOf(instances)...)
	host, stays := r.racers[0], r.racers[3]
	stays.locked(func() { stays.offline = true })

	host.awaitEvent("countdown")
	instances[0].kill()
	witness := r.racers[1]
	if started := witness.awaitEvent("started"); started.At < witness.awaitEvent("countdown").StartsAt {
		t.Errorf("the deal came early: %s", started.Raw)
	}
	gone := strconv.Quote(stays.id())
	left := witness.awaitNote("p3 leave", func(m mirror.Message) bool { return m.Type == "left" && string(m.Player) == gone })
	if after := left.At - witness.awaitEvent("countdown").At; after > 15_000 {
		t.Errorf("its player was shown as away after %d ms", after)
	}
	stays.locked(func() { stays.offline = false })
	r.awaitPlay(r.racers...)
	r.expectUndisturbed(r.racers[1], r.racers[2], r.racers[4], r.racers[5])

	instances[1].kill() // and in mid-round, with scores to keep
	r.finish(instances[2].server)
	r.expectUndisturbed(r.racers[2], r.racers[5])
}

func TestInstancesAreReplacedOneByOne(t *testing.T) {
	slow(t)
	t.Parallel()
	instances := startInstances(t, 3, redistest.Start(t).URL(), "--drain", "4s") // long enough for a busy machine
	r := startRace(t, 6, quickRounds, serversOf(instances)...)
	elsewhere := instances[0].createRoom("")
	for _, in := range instances {
		r.awaitPlay(r.racers...)
		canary := in.join(elsewhere, "canary")
		must(t, in.process.Process.Signal(syscall.SIGTERM))
		await(t, "readyz to fail", func() bool { return in.status("/readyz") != 200 })
		canary.expect("ok", "chat", fields{"text": "readyz fails first"})
		if code := canary.closeCode(); code != websocket.CloseServiceRestart {
			t.Errorf("the socket was closed with %d", code)
		}
		must(t, in.process.Wait())
		in.start()
	}
	r.finish(instances[0].server)
	for _, p := range r.racers {
		if len(p.goodbyes) == 0 || p.goodbyes[0] != websocket.CloseServiceRestart || p.answers["unavailable"] > 0 {
			t.Errorf("%s had the goodbyes %v and the answers %v", p.name, p.goodbyes, p.answers)
		}
	}
}

func TestBotsPlayOnWhenAnInstanceDies(t *testing.T) {
	slow(t)
	t.Parallel()
	instances := startInstances(t, 3, redistest.Start(t).URL())
	code := instances[0].createRoom(`{"countdown":0}`)
	host, bo, cy := instances[0].join(code, "host"), instances[1].join(code, "bo"), instances[2].join(code, "cy")
	host.expect("ok", "addBot", fields{"level": "hard"})
	host.expect("ok", "start", nil)
	bo.awaitEvent("aimed")
	instances[0].kill()
	bo.await("four pairs", func() bool { return bo.mirror.Room.Player("b4").Score >= 4 })
	for _, p := range []*player{host, bo, cy} {
		p.hangUp()
	}

	// Each instance proposes every move. Made twice, one would follow another at once.
	var moves []string
	for _, e := range bo.mirror.Events {
		if e.Type == "aimed" || e.Type == "matched" {
			moves = append(moves, e.Type)
		}
	}
	if got := strings.Join(moves, " "); !strings.HasPrefix(got, strings.Repeat("aimed matched ", 3)) {
		t.Errorf("the bot's moves were %s", got)
	}
	must(t, mirror.OneHistory(&host.mirror, &bo.mirror, &cy.mirror))
}

func TestSubscriptionsAreCutAgainAndAgain(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redistest.Start(t)
	instances := startInstances(t, 3, shared.URL())
	r := startRace(t, 3, quickRounds, serversOf(instances)...)
	// Racers catch up whenever they claim. This one has only the subscription.
	watcher := startInstance(t, "--redis", shared.URL()).join(r.code, "watcher")
	for range 15 {
		await(t, "all to subscribe", func() bool { return shared.Says(" 4]", "PUBSUB", "NUMSUB", "lianlian:events:0:{"+r.code+"}") })
		shared.Must("CLIENT", "KILL", "TYPE", "pubsub")
	}
	r.finish(instances[0].server)
	r.expectUndisturbed(r.racers...)
	expectAgreement(instances[0].server, watcher, r.racers[0].player)
	if watcher.mirror.States != 1 {
		t.Errorf("the watcher needed %d states", watcher.mirror.States)
	}
}

func TestTheLastMessageOfAGameIsLost(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redistest.Start(t)
	lossy := startProxy(t, shared.Addr())
	near, far := startInstance(t, "--redis", shared.URL()), startInstance(t, "--redis", lossy.url)
	code := near.createRoom(`{"board":"1 1 2 2", "countdown":0}`)
	ann, bo := near.join(code, "ann"), far.join(code, "bo")
	await(t, "both to subscribe", func() bool { return shared.Says(" 2]", "PUBSUB", "NUMSUB", "lianlian:events:0:{"+code+"}") })
	ann.expect("ok", "start", nil)
	bo.expect("ok", "claim", claimOf(1, 1, 2))

	lossy.locked(func() { lossy.loseNews = []byte("finished") })
	ann.expect("ok", "stop", nil) // since bo's instance would write the result of a last pair itself
	bo.awaitEvent("finished")
	expectAgreement(near.server, ann, bo)
	if lossy.lost() != 1 || bo.mirror.States != 1 {
		t.Errorf("%d messages were lost, and bo needed %d states", lossy.lost(), bo.mirror.States)
	}
}

func TestTheReplyToAnAppendIsLost(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redistest.Start(t)
	lossy := startProxy(t, shared.Addr())
	near, far := startInstance(t, "--redis", shared.URL()), startInstance(t, "--redis", lossy.url)
	r := startRace(t, 2, quickRounds, near.server, far.server)
	r.awaitPlay(r.racers...)

	// A chat line, because the rules themselves would refuse a pair the second time.
	talker := far.join(r.code, "talker")
	lossy.locked(func() { lossy.loseReply = []byte("said once") })
	if answer := talker.answer(talker.send("chat", fields{"text": "said once"})); answer != "ok" && answer != "unavailable" {
		t.Errorf("the chat got %q", answer)
	}
	lossy.locked(func() { lossy.loseReply = []byte("matched") })
	await(t, "a claim's reply to be lost", func() bool { return lossy.lost() == 2 })

	r.finish(near.server)
	expectAgreement(near.server, talker, r.racers[0].player)
	if said := talker.mirror.Chat; len(said) != 1 {
		t.Errorf("the chat is %v", said)
	}
}

func TestRedisIsUnreachableForHalfAMinute(t *testing.T) {
	slow(t)
	t.Parallel()
	link := startProxy(t, redistest.Start(t).Addr())
	instances := startInstances(t, 2, link.url)
	r := startRace(t, 4, `{"rows":30, "cols":30, "countdown":0}`, serversOf(instances)...)
	talker := instances[0].join(r.code, "talker")
	r.awaitPlay(r.racers...)

	link.locked(func() { link.blackHole = true })
	var slowest time.Duration
	for began := time.Now(); time.Since(began) < 30*time.Second; {
		// Several at once: the last must not wait out those before it.
		sent := time.Now()
		talker.send("chat", fields{"text": "anyone?"})
		talker.send("chat", fields{"text": "hello?"})
		talker.expect("unavailable", "chat", fields{"text": "hello??"})
		slowest = max(slowest, time.Since(sent))
	}
	if t.Logf("the slowest refusal took %v", slowest); slowest > 3*time.Second {
		t.Error("that is over the 3 s that is promised")
	}
	for _, p := range r.racers {
		p.await("the outage", func() bool { return p.mirror.Unavailable })
	}
	if in := instances[1]; in.status("/readyz") != 503 || in.status("/healthz") != 200 || in.status("/api/rooms/"+r.code) != 503 {
		t.Error("want readyz and the API to fail, and healthz to hold")
	}

	link.locked(func() { link.blackHole = false })
	r.finish(instances[0].server)
	await(t, "readyz to pass", func() bool { return instances[1].status("/readyz") == 200 })
	for _, p := range r.racers {
		if p.mirror.Unavailable || len(p.goodbyes) > 0 || strings.Contains(p.heard(), "left") {
			t.Errorf("%s had the goodbyes %v, or saw someone as away, or still sees the outage", p.name, p.goodbyes)
		}
	}
	instances[0].kill()
	if log := instances[0].log.String(); strings.Count(log, "\n") > 6 || !strings.Contains(log, "stopped answering") {
		t.Errorf("want a few lines in the log, got:\n%s", log)
	}
}

func TestRedisRestartsEmpty(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redistest.Start(t)
	instances := startInstances(t, 3, shared.URL())
	r := startRace(t, 6, quickRounds, serversOf(instances)...)
	idle := instances[1].join(instances[0].createRoom(""), "idle")

	r.awaitPlay(r.racers...)
	shared.Restart() // so quickly that an instance may not notice
	r.awaitPlay(r.racers...)
	shared.Kill()
	idle.await("the outage", func() bool { return idle.mirror.Unavailable })
	shared.Restart()

	r.finish(instances[0].server)
	expectAgreement(instances[2].server, idle)
}

func TestSentinelFailsOver(t *testing.T) {
	slow(t)
	t.Parallel()
	group := redistest.StartSentinel(t)
	instances := startInstances(t, 3, group.URL())
	r := startRace(t, 6, quickRounds, serversOf(instances)...)
	r.awaitPlay(r.racers...)

	// The replica falls behind, so that the failover loses announced pairs.
	group.Replica.Must("CONFIG", "SET", "masteruser", "nobody", "masterauth", "wrong")
	group.Primary.Must("CLIENT", "KILL", "TYPE", "replica")
	r.awaitPlay(r.racers[0])
	key := "lianlian:room:{" + r.code + "}"
	if group.Replica.Must("HGET", key, "head") == group.Primary.Must("HGET", key, "head") {
		t.Fatal("the replica is not behind")
	}
	group.Primary.Kill()

	await(t, "the promotion", func() bool { return group.Replica.Says("role:master", "INFO", "replication") })
	await(t, "all to subscribe there", func() bool {
		return group.Replica.Says(" 3]", "PUBSUB", "NUMSUB", "lianlian:events:0:{"+r.code+"}")
	})
	r.finish(instances[0].server)
}

func TestInstanceClocksAreFiveSecondsApart(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redistest.Start(t)
	var servers []server
	for _, skew := range []time.Duration{0, 5 * time.Second, -5 * time.Second} {
		clock := func() time.Time { return time.Now().Add(skew) }
		s, _ := startHub(t, hub.Config{Store: openRedis(t, redis.Config{URL: shared.URL(), Clock: clock})})
		servers = append(servers, s)
	}
	began := time.Now().UnixMilli() // Redis is on this machine, so this is its time
	r := startRace(t, 3, `{"countdown":3}`, servers...)
	countdown := r.racers[0].awaitEvent("countdown")
	for _, p := range r.racers {
		p.awaitEvent("started")
		if early := countdown.StartsAt - time.Now().UnixMilli(); early > 500 {
			t.Errorf("%s got the deal %d ms early", p.name, early)
		}
	}
	r.finish(servers[0])

	for _, p := range r.racers {
		sent := time.Now().UnixMilli()
		p.expect("ok", "ping", nil)
		p.expect("ok", "chat", fields{"text": "what time is it?"})
		received := time.Now().UnixMilli()
		p.locked(func() {
			last := p.mirror.Events[len(p.mirror.Events)-1]
			pong := p.messages[slices.IndexFunc(p.messages, func(m mirror.Message) bool { return m.ID == p.lastID-1 })]
			for _, at := range []int64{pong.Now, last.At} {
				if at < sent-500 || at > received+500 {
					t.Errorf("%s's instance says %d between %d and %d", p.name, at-began, sent-began, received-began)
				}
			}
		})
	}
}
