package live

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/hub/internal/mirror"
	"lianlian/room"
	"lianlian/room/store"
)

var (
	onlySeed  = flag.Int("seed", -1, "run only this schedule of the simulation")
	schedules = flag.Int("schedules", defaultSchedules(), "how many schedules to simulate")
)

func defaultSchedules() int {
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 120
	}
	return 2000
}

// A climate is a family of schedules, and says how much must survive it.
type climate struct {
	name     string
	weather  weather
	upsets   []upset
	every    int  // steps between upsets, on average
	lossless bool // whether all that a player heard must stay true
}

type upset = func(*simulation)

var (
	flaky = weather{slow: .1, lostRequest: .03, lostReply: .08, lateWrite: .03, droppedNews: .3, repeatedNews: .2}
	deaf  = weather{droppedNews: .7, repeatedNews: .2}

	move, crash, outage = (*simulation).movePlayer, (*simulation).crash, (*simulation).outage
	failover, rewind    = (*simulation).failover, (*simulation).rewind

	climates = []climate{
		{"a flaky network", flaky, []upset{move}, 8, true},
		{"crashes and outages", flaky, []upset{move, crash, outage}, 12, true},
		{"failovers", deaf, []upset{failover}, 20, true},
		{"writes lost with no warning", deaf, []upset{rewind}, 3, false},
		{"everything at once", flaky, []upset{move, crash, rewind}, 5, false},
	}
)

// TestSimulation runs real instances over an unreliable log, in virtual time.
func TestSimulation(t *testing.T) {
	const workers = 4
	if testing.Short() {
		*schedules = min(*schedules, 100)
	}
	for worker := range workers {
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			for seed := worker; seed < max(*schedules, *onlySeed+1); seed += workers {
				if *onlySeed >= 0 && seed != *onlySeed {
					continue
				}
				if trace, err := simulate(t, seed, nothingPlanted); err != nil {
					t.Fatalf("%s\n\n%v\n\nRun it again: go test ./hub/internal/live -run 'TestSimulation$' -seed %d", trace, err, seed)
				}
			}
		})
	}
}

func TestASeedRunsTheSameEachTime(t *testing.T) {
	for seed := range 20 {
		first, _ := simulate(t, seed, nothingPlanted)
		if second, _ := simulate(t, seed, nothingPlanted); first != second || !strings.Contains(first, "joined") {
			t.Fatalf("seed %d ran as\n%s\n\nand then as\n%s", seed, first, second)
		}
	}
}

func TestTheSimulationCatchesPlantedFaults(t *testing.T) {
	for name, fault := range map[string]plant{
		"an append that compares only the seq": comparesSeqOnly,
		"an answer before the write":           answersBeforeWrite,
		"a read that hides the last entry":     hidesLastEntry,
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range 2000 {
				if _, err := simulate(t, seed, fault); err != nil {
					t.Logf("seed %d: %.200s", seed, err)
					return
				}
			}
			t.Error("no schedule noticed")
		})
	}
}

type simulation struct {
	climate
	random    *rand.Rand
	log       *memoryLog
	serverLog slog.Handler
	code      string
	instances []*simInstance
	players   []*simPlayer
	dying     sync.WaitGroup
	lingering []*simSocket // that their players have left, but whose instances don't know
}

type simInstance struct {
	*Rooms
	link *simLink
}

// simulate returns what the players heard, and the promises that were broken.
func simulate(t *testing.T, seed int, fault plant) (trace string, err error) {
	t.Helper()
	return simulateOn(t, seed, newMemoryLog(fault))
}

func simulateOn(t *testing.T, seed int, log *memoryLog) (trace string, err error) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		var serverLog strings.Builder
		s := &simulation{
			serverLog: slog.NewTextHandler(&serverLog, nil),
			climate:   climates[seed%len(climates)],
			random:    rand.New(rand.NewPCG(uint64(seed), 0)),
			log:       log,
		}
		if err = s.run(); strings.Contains(serverLog.String(), "a bug in the rules") {
			err = errors.Join(err, errors.New(serverLog.String()))
		}
		trace = s.trace()
	})
	return trace, err
}

func (s *simulation) run() (err error) {
	for range 3 {
		s.instances = append(s.instances, s.newInstance())
	}
	defer func() {
		for _, in := range s.instances {
			in.Close()
		}
		s.dying.Wait()
		time.Sleep(time.Minute) // for what is still on the simulated wire
	}()
	settings := fmt.Appendf(nil, `{"rows":2, "cols":4, "countdown":1, "mode":%q, "gravity":%q}`,
		pick(s, []string{"race", "family", "sprint", "teams", "coop"}), pick(s, []string{"none", "down"}))
	if s.code, err = s.instances[0].Create(context.Background(), free{}, with(settings)); err != nil {
		return err
	}
	for i := range 3 {
		p := &simPlayer{id: room.PlayerID(fmt.Sprint("p", i)), log: s.log}
		s.players = append(s.players, p)
		s.connect(p, s.instances[i])
		s.wait(100 * time.Millisecond)
	}
	s.log.change(func() { s.log.weather = s.weather })
	for range 40 {
		if s.random.IntN(s.every) == 0 {
			pick(s, s.upsets)(s)
		}
		if s.random.IntN(12) == 0 {
			s.burst()
		}
		s.step()
	}
	s.log.change(func() { s.log.weather = weather{droppedNews: s.weather.droppedNews} })
	return errors.Join(s.awaitAgreement(), s.audit())
}

func pick[T any](s *simulation, from []T) T { return from[s.random.IntN(len(from))] }

func (s *simulation) wait(about time.Duration) {
	time.Sleep(about/2 + time.Duration(s.random.Int64N(int64(about))))
}

func (s *simulation) newInstance() *simInstance {
	link, seeds := s.log.link(s.random.Uint64()), rand.New(rand.NewPCG(s.random.Uint64(), 2))
	var its store.Store = link
	if s.random.IntN(4) == 0 {
		its = struct{ store.Store }{link} // which takes no turns, like an instance of the release
	}
	rooms := loggingRooms(its, seeds.Uint64, s.serverLog)
	rooms.decide = link.watchDecision
	return &simInstance{rooms, link}
}

func (s *simulation) connect(p *simPlayer, in *simInstance) {
	socket := &simSocket{player: p, instance: in}
	socket.session = in.Attach(s.code, socket, free{})
	p.locked(func() { p.socket = socket })
	socket.session.Join(room.Join{Player: p.id, Name: string(p.id)}, answerOn(socket, p.newRequest("")))
}

// step has a player do what a person would, often just after another did.
func (s *simulation) step() {
	s.act(pick(s, s.players))
	s.wait(pick(s, []time.Duration{time.Millisecond, 50 * time.Millisecond, 400 * time.Millisecond}))
}

// burst has everyone act quicker than the store answers, so that their commands make groups.
// It straddles the next timer, if that is due soon.
func (s *simulation) burst() {
	const commands, gap = 10, 500 * time.Microsecond
	if truth, err := s.truth(); err == nil {
		if due, set := truth.Due(); set && due.Sub(s.instances[0].Now()) < 2*time.Second {
			time.Sleep(due.Sub(s.instances[0].Now()) - commands*gap*2/3)
			s.wait(gap)
		}
	}
	for range commands {
		s.act(pick(s, s.players))
		s.wait(gap)
	}
}

func (s *simulation) act(p *simPlayer) {
	if !s.rejoin(p) {
		return
	}
	var command room.Command = room.Start{Player: p.id}
	p.locked(func() {
		if pair, ok := p.mirror.Room.OpenPair(); ok {
			command = room.Claim{Player: p.id, Round: p.mirror.Room.Round, A: pair.A, B: pair.B}
		}
	})
	switch n := s.random.IntN(9); {
	case n == 0:
		p.do("", room.Claim{Player: p.id, Round: 1, A: 1, B: 1}) // which is always wrong
	case n <= 3:
		text := fmt.Sprintf("%s says %d", p.id, len(p.requests))
		p.do(text, room.Chat{Player: p.id, Text: text})
	default:
		p.do("", command)
	}
}

// rejoin reports whether p is in the room, and otherwise tries to get them in.
func (s *simulation) rejoin(p *simPlayer) (joined bool) {
	if p.socket == nil {
		s.connect(p, pick(s, s.instances))
		return false
	}
	p.locked(func() { joined = p.socket.joined })
	if !joined && !p.waiting() {
		p.socket.session.Join(room.Join{Player: p.id, Name: string(p.id)}, answerOn(p.socket, p.newRequest("")))
	}
	return joined
}

// movePlayer drops a socket. Half the time its instance doesn't notice.
func (s *simulation) movePlayer() {
	p := pick(s, s.players)
	old := p.socket
	if old == nil || p.waiting() {
		return
	}
	p.locked(func() { p.socket = nil })
	if s.random.IntN(2) == 0 {
		old.session.Detach()
	} else {
		s.lingering = append(s.lingering, old)
	}
	s.wait(10 * time.Millisecond)
}

func (s *simulation) crash() {
	i := s.random.IntN(len(s.instances))
	dead := s.instances[i]
	s.log.change(func() { dead.link.cut = true })
	for _, p := range s.players {
		if p.socket != nil && p.socket.instance == dead {
			p.locked(func() { p.socket = nil })
		}
	}
	s.dying.Go(dead.Close)
	s.instances[i] = s.newInstance()
}

func (s *simulation) outage() { s.outageThen(func() {}) }

func (s *simulation) failover() {
	writes := pick(s, []int{1, 2, 5, 1000})
	s.outageThen(func() { s.log.rewind(writes) })
}

func (s *simulation) outageThen(recovery func()) {
	s.log.change(func() { s.log.down = true })
	for until := time.Now().Add(3 * time.Second); time.Now().Before(until); s.wait(500 * time.Millisecond) {
		s.step()
	}
	s.log.change(func() {
		recovery()
		s.log.down = false
	})
}

// rewind loses writes with no warning. It spares the room's creation, since
// crashes may leave no replica to bring that back.
func (s *simulation) rewind() {
	s.log.change(func() { s.log.rewind(min(pick(s, []int{1, 1, 2, 6}), len(s.log.past)-2)) })
}

// awaitAgreement waits, now that the weather is fair, for every player's
// picture to be the store's. The last player stays offline if they are.
func (s *simulation) awaitAgreement() (err error) {
	for until := time.Now().Add(15 * time.Second); time.Now().Before(until); s.wait(500 * time.Millisecond) {
		for i, p := range s.players {
			if p.socket != nil || i < len(s.players)-1 {
				s.rejoin(p)
				s.wait(time.Millisecond)
			}
		}
		if err = s.disagreement(); err == nil {
			return nil
		}
	}
	return err
}

// truth returns the room as the store has it.
func (s *simulation) truth() (_ *room.Room, err error) {
	var log store.Log
	s.log.change(func() { log, err = s.log.present().read(store.Head{}) })
	if err != nil {
		return nil, err
	}
	return replay(log)
}

func (s *simulation) disagreement() error {
	truth, err := s.truth()
	if err != nil {
		return err
	}
	if due, set := truth.Due(); set && due < s.instances[0].Now().Add(3*time.Second) {
		return errors.New("a timer is overdue, or about to change the room")
	}
	for _, p := range s.players {
		lingers := slices.ContainsFunc(s.lingering, func(l *simSocket) bool {
			return l.player == p && slices.Contains(s.instances, l.instance)
		})
		if connected := truth.Seat(p.id).Connected; !connected && p.socket != nil || connected && p.socket == nil && !lingers {
			return fmt.Errorf("%s is wrongly shown as connected: %v", p.id, connected)
		}
		if p.waiting() {
			return fmt.Errorf("%s is waiting for an answer", p.id)
		}
		p.locked(func() {
			if p.socket != nil && err == nil {
				err = p.mirror.Differs(truth.StateMessage(p.id, 0))
			}
		})
	}
	return err
}

// audit holds each answer against the history that won.
func (s *simulation) audit() error {
	var history strings.Builder
	s.log.change(func() {
		for e, ok := s.log.ever[s.log.present().head]; ok; e, ok = s.log.ever[e.After] {
			history.Write(e.Data)
		}
	})
	var problems []error
	var mirrors []*mirror.Mirror
	for _, p := range s.players {
		p.mu.Lock()
		defer p.mu.Unlock()
		problems, mirrors = append(problems, p.problems...), append(mirrors, &p.mirror)
		for _, r := range p.requests {
			if r.chat == "" {
				continue
			}
			least, most := 0, 1
			switch {
			case r.answer == "ok" && s.lossless:
				least = 1
			case r.answer != "ok" && r.answer != "unavailable" && r.answer != "":
				if most = 0; s.lossless {
					problems = append(problems, fmt.Errorf("%q is a good line, and was answered %q", r.chat, r.answer))
				}
			}
			if n := strings.Count(history.String(), `"`+r.chat+`"`); n < least || n > most {
				problems = append(problems, fmt.Errorf("%q was answered %q, and took effect %d times", r.chat, r.answer, n))
			}
		}
	}
	if s.lossless {
		problems = append(problems, mirror.OneHistory(mirrors...))
	}
	return errors.Join(problems...)
}

func (s *simulation) trace() string {
	lines := []string{s.name}
	for _, p := range s.players {
		p.locked(func() {
			for _, e := range p.mirror.Events {
				lines = append(lines, string(p.id)+" "+e.Raw)
			}
		})
	}
	return strings.Join(lines, "\n")
}
