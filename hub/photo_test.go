package hub_test

import (
	"flag"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
)

const ms = time.Millisecond

// The defaults leave room for a busy machine, and still lose every trial to a
// server that goes by arrival. docs/rules.md has the flags for a fine measure.
var (
	photoTrials = flag.Int("photo-trials", 5, "how many photo finishes to run in each case")
	photoMargin = flag.Duration("photo-margin", 90*ms, "how much sooner one player reacts")
)

// over returns s as it is through a proxy that delays each byte, half each way.
func (s server) over(roundTrip time.Duration) server {
	s.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(s.t, err)
	s.t.Cleanup(func() { _ = listener.Close() })
	target := strings.TrimPrefix(s.url, "http://")
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", target); err == nil {
				go delay(client, far, roundTrip/2)
				go delay(far, client, roundTrip/2)
			}
		}
	}()
	s.url = "http://" + listener.Addr().String()
	return s
}

func delay(from io.Reader, to io.WriteCloser, by time.Duration) {
	type chunk struct {
		data []byte
		due  time.Time
	}
	chunks := make(chan chunk, 256)
	defer close(chunks)
	go func() {
		defer to.Close()
		for c := range chunks {
			time.Sleep(time.Until(c.due))
			_, _ = to.Write(c.data)
		}
	}()
	for {
		data := make([]byte, 4096)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		chunks <- chunk{data[:n], time.Now().Add(by)}
	}
}

// reactIn has p claim tiles 1 and 2 so long after seeing each deal.
func (p *player) reactIn(reaction time.Duration) {
	p.locked(func() {
		p.onHearing = func(m mirror.Message) {
			if m.Type == "started" {
				time.AfterFunc(reaction, func() { p.locked(func() { p.send("claim", claimOf(m.Round, 1, 2)) }) })
			}
		}
	})
}

// contest returns how many of some rounds give their first pair to sooner. It
// counts only those in which both were told of the photo finish.
func contest(host, sooner, later *player, margin time.Duration, trials int) (fair int) {
	host.t.Helper()
	sooner.reactIn(20 * ms)
	later.reactIn(20*ms + margin)
	soonerID := sooner.id()
	for range trials {
		told := 0
		for _, p := range []*player{sooner, later} {
			p.locked(func() { p.messages = nil })
		}
		host.expect("ok", "start", nil)
		for _, p := range []*player{sooner, later} {
			p.awaitNote("an answer", func(m mirror.Message) bool { return m.ID > 0 })
		}
		host.answer(host.send("stop", nil))
		for _, p := range []*player{sooner, later} {
			result := p.awaitNote("the result", func(m mirror.Message) bool { return m.Type == "finished" })
			p.locked(func() {
				for _, m := range p.messages {
					if (m.To == soonerID || m.Winner == soonerID) && result.Standings[0].Player == soonerID {
						told++
					}
				}
			})
		}
		if told == 2 {
			fair++
		}
	}
	return fair
}

// This runs alone, since other tests' work would pass for distance.
func TestTheQuickerPlayerWinsHoweverFarAway(t *testing.T) {
	slow(t)
	onEachStoreWith(t, hub.Config{}, func(t *testing.T, here, there server) {
		for name, board := range map[string]string{"a pair": "1 1 2 2", "the last pair": "1 1"} {
			code := here.createRoom(fmt.Sprintf(`{"countdown":0, "board":%q}`, board))
			host, near, far := here.watch(code, "host"), here.over(10*ms).join(code, "near"), there.over(200*ms).join(code, "far")
			for _, order := range [][2]*player{{near, far}, {far, near}} {
				fair := contest(host, order[0], order[1], *photoMargin, *photoTrials)
				if t.Logf("%s, %s sooner: %d of %d", name, order[0].name, fair, *photoTrials); 2*fair <= *photoTrials {
					t.Error("that is not even half")
				}
			}
		}
	})
}

// This runs alone too.
func TestTheQuickerSprinterWinsHoweverFarAway(t *testing.T) {
	slow(t)
	onEachStoreWith(t, hub.Config{}, func(t *testing.T, here, there server) {
		code := here.createRoom(`{"countdown":0, "mode":"sprint", "board":"1 1"}`)
		host, near, far := here.watch(code, "host"), here.over(10*ms).join(code, "near"), there.over(250*ms).join(code, "far")
		host.awaitPing(far)
		far.reactIn(20 * ms)
		near.reactIn(20*ms + *photoMargin)
		fair := 0
		for range *photoTrials {
			host.locked(func() { host.messages = nil })
			host.expect("ok", "start", nil)
			if result := host.awaitNote("the result", func(m mirror.Message) bool { return m.Type == "finished" }); slices.Equal(result.Winners, []string{far.id()}) {
				fair++
			}
		}
		if t.Logf("%d of %d", fair, *photoTrials); 2*fair <= *photoTrials {
			t.Error("that is not even half")
		}
	})
}

func (p *player) awaitPing(of *player) time.Duration {
	p.t.Helper()
	id := of.id()
	note := p.awaitNote("the ping of "+of.name, func(m mirror.Message) bool { return m.Pings[id] > 0 })
	return time.Duration(note.Pings[id]) * ms
}

func TestEveryoneSeesEachPing(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom("")
		far := there.over(200*ms).join(code, "far")
		late := here.join(code, "late")
		far.awaitPing(late)
		if ping := late.awaitPing(far); ping < 200*ms {
			t.Errorf("a round trip of over 200 ms is shown as %v", ping)
		}
	})
}

func TestDelayingPongsGainsOnlyTheCap(t *testing.T) {
	slow(t)
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom(`{"countdown":0, "board":"1 1 2 2"}`)
	host, honest, cheat := s.watch(code, "host"), s.join(code, "honest"), newPlayer(t, code, "cheat")
	cheat.pongDelay = 2 * time.Second
	must(t, cheat.dial(s))
	cheat.expect("ok", "join", cheat.credentials())
	if ping := honest.awaitPing(cheat); ping < cheat.pongDelay {
		t.Fatalf("the delay shows as %v", ping)
	}
	if fair := contest(host, honest, cheat, 400*ms, 5); fair < 3 {
		t.Errorf("reacting 400 ms sooner won %d of 5", fair)
	}
}
