package hub_test

import (
	"encoding/json"
	"testing"

	"lianlian/hub/internal/mirror"
)

func (p *player) awaitHost(host *player) {
	p.t.Helper()
	id := host.id()
	p.await(host.name+" as host", func() bool { return p.mirror.Room.Host == id })
}

func TestTheHostHandsOver(t *testing.T) {
	onEachStore(t, func(_ *testing.T, here, there server) {
		code := here.createRoom(`{"countdown":0}`)
		ann, bo := here.join(code, "ann"), there.join(code, "bo")
		ann.expect("bad_request", "handOver", nil)
		ann.expect("ok", "handOver", fields{"player": bo.id()})
		ann.expect("not_host", "start", nil)
		bo.expect("ok", "start", nil)
		expectAgreement(here, ann, bo)
	})
}

// cutOff has p read nothing, and so answer no ping, until the returned function is called.
func (p *player) cutOff() (restore func()) {
	p.mu.Lock()
	p.send("ping", nil) // whose answer its reader then waits to take in
	return p.mu.Unlock
}

func TestASilentHostIsShownSoAndLosesTheRole(t *testing.T) {
	slow(t)
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom("")
		ann, bo := here.join(code, "ann"), there.join(code, "bo")
		annID, restore := ann.id(), ann.cutOff()
		bo.awaitHost(bo)
		bo.locked(func() {
			if seat := bo.mirror.Room.Player(annID); !seat.Silent || !seat.Connected {
				t.Errorf("ann is shown as %+v", seat)
			}
		})
		restore()
		bo.awaitHost(ann)
		ann.expect("ok", "lock", fields{"locked": true})
		expectAgreement(here, ann, bo)
	})
}

func TestASilentSoloGameIsPausedWhereItsPlayerWasLastHeard(t *testing.T) {
	slow(t)
	onEachStore(t, func(t *testing.T, here, there server) {
		ann := here.join(here.createRoom(`{"mode":"solo", "countdown":0}`), "ann")
		ann.expect("ok", "start", nil)
		restore := ann.cutOff()
		await(t, "the pause", func() bool { return there.room(ann.code).PausedAt != 0 })
		restore()
		if pause := ann.awaitEvent("paused"); pause.At-pause.PausedAt < 5000 {
			t.Errorf("five seconds of silence are not taken off in %s", pause.Raw)
		}
	})
}

func (s server) room(code string) (r mirror.Room) {
	s.t.Helper()
	_, view := s.get("/api/rooms/" + code)
	must(s.t, json.Unmarshal([]byte(view), &r))
	return r
}
