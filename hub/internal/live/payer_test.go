package live

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room"
)

var errBroke = &room.Refusal{Reason: "rate_limited"}

// A purse is a payer that counts.
type purse struct {
	free
	broke                 atomic.Bool
	works, logged, loaded atomic.Int64
	turnTakes             atomic.Int64 // nanoseconds
}

func (p *purse) Work(work func()) error {
	if p.broke.Load() {
		return errBroke
	}
	p.works.Add(1)
	work()
	return nil
}

func (p *purse) WorkInTurn(work func()) error {
	time.Sleep(time.Duration(p.turnTakes.Load()))
	return p.Work(work)
}

func (p *purse) Logged(bytes int) { p.logged.Add(int64(bytes)) }
func (p *purse) Loaded(bytes int) { p.loaded.Add(int64(bytes)) }

func seatPaying(rooms *Rooms, code string, player room.PlayerID) (*Session, *recorder, *purse) {
	socket, own := new(recorder), new(purse)
	session := rooms.Attach(code, socket, own)
	session.Join(room.Join{Player: player, Name: string(player)}, answerOn(socket, nil))
	pass(time.Second)
	return session, socket, own
}

func TestEachCommandOfAGroupIsChargedToItsSender(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		ann, heard, anns := seatPaying(rooms, code, "ann")
		bo, boHeard, bos := seatPaying(rooms, code, "bo")
		anns.logged.Store(0)
		bos.logged.Store(0)
		bos.broke.Store(true)
		holdUp(ann, 100*time.Millisecond)
		say(bo, "unpaid")
		say(ann, strings.Repeat("x", 300))
		pass(time.Second)
		if anns.logged.Load() < 300 || bos.logged.Load() > 0 || strings.Contains(heard.String(), "unpaid") || !strings.Contains(boHeard.String(), errBroke.Reason) {
			t.Errorf("ann paid for %d bytes and bo for %d, who heard %s", anns.logged.Load(), bos.logged.Load(), boHeard)
		}
	})
}

func TestBotsPlayWhileAnyoneInTheRoomCanPay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with([]byte(`{"countdown":0}`)))
		ann, heard, anns := seatPaying(rooms, code, "ann")
		_, _, bos := seatPaying(rooms, code, "bo")
		do(ann, func(p room.PlayerID) room.Command { return room.AddBot{Player: p, Level: "hard"} })
		do(ann, func(p room.PlayerID) room.Command { return room.Start{Player: p} })
		pass(time.Second)
		for _, step := range []struct{ annBroke, boBroke, plays bool }{{true, false, true}, {true, true, false}, {false, true, true}} {
			anns.broke.Store(step.annBroke)
			bos.broke.Store(step.boBroke)
			heard.Reset()
			before := anns.logged.Load() + bos.logged.Load()
			pass(10 * time.Second)
			if paid := anns.logged.Load()+bos.logged.Load() > before; strings.Contains(heard.String(), "matched") != step.plays || paid != step.plays {
				t.Errorf("at %+v, someone paid: %v, and ann heard %s", step, paid, heard)
			}
		}
	})
}

func TestMembersShareARoomsWeightUntilTheyGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with([]byte(`{"board":"`+strings.Repeat(strings.Repeat("1 ", 30)+`\n`, 30)+`"}`)))
		ann, _, anns := seatPaying(rooms, code, "ann")
		whole := anns.loaded.Load()
		bo, _, bos := seatPaying(rooms, code, "bo")
		if whole < 900 || anns.loaded.Load() != whole/2 || bos.loaded.Load() != whole/2 {
			t.Errorf("of %d bytes, ann has %d and bo %d", whole, anns.loaded.Load(), bos.loaded.Load())
		}
		ann.Detach()
		if pass(time.Second); bos.loaded.Load() != whole {
			t.Errorf("alone, bo has %d of %d", bos.loaded.Load(), whole)
		}
		bo.Detach()
		pass(time.Second)
		if anns.loaded.Load() != 0 || bos.loaded.Load() != 0 {
			t.Errorf("having gone, ann has %d and bo %d", anns.loaded.Load(), bos.loaded.Load())
		}
	})
}

func TestADealAddsToARoomsWeight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		here, there := startRooms(t, log.link(1)), startRooms(t, log.link(2))
		code, _ := here.Create(t.Context(), free{}, with([]byte(`{"rows":30,"cols":30,"countdown":0}`)))
		ann, _, anns := seatPaying(here, code, "ann")
		_, _, bos := seatPaying(there, code, "bo")
		do(ann, func(p room.PlayerID) room.Command { return room.Start{Player: p} })
		if pass(3 * time.Second); anns.loaded.Load() < 900 || bos.loaded.Load() < 900 {
			t.Errorf("900 tiles weigh %d bytes on the instance that dealt, and %d on the other", anns.loaded.Load(), bos.loaded.Load())
		}
	})
}

func TestARoomWaitsForAPayersTurnOnlyIfItIsAllTheirs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		bo, boHeard, bos := seatPaying(rooms, code, "bo")
		bos.turnTakes.Store(int64(time.Second))
		say(bo, "alone")
		if pass(time.Second / 2); strings.Contains(boHeard.String(), "alone") {
			t.Error("bo didn't wait for a turn in a room of their own")
		}
		pass(time.Second)

		ann, heard, _ := seatPaying(rooms, code, "ann")
		for range 10 {
			say(bo, "busy")
		}
		say(ann, "mine")
		if pass(time.Second / 2); !strings.Contains(heard.String(), "mine") {
			t.Errorf("ann waited for bo's turns, and heard %s", heard)
		}
	})
}

func TestAJoinIsNotRefusedForTheDebtOfTheOneBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		empty := new(purse)
		empty.broke.Store(true)
		bo, ann := rooms.Attach(code, new(recorder), empty), rooms.Attach(code, new(recorder), free{})
		rooms.Attach(code, new(recorder), free{}).Do(nil, func(Outcome) { time.Sleep(time.Millisecond) }) // so that both are waiting
		synctest.Wait()
		bo.Join(room.Join{Player: "bo", Name: "bo"}, func(Outcome) {})
		ann.Join(room.Join{Player: "ann", Name: "ann"}, func(Outcome) {})
		if pass(time.Second); bo.Joined() || !ann.Joined() {
			t.Errorf("bo joined: %t, and ann: %t", bo.Joined(), ann.Joined())
		}
	})
}

// A slowPurse takes a while over its work.
type slowPurse struct{ purse }

func (p *slowPurse) WorkInTurn(work func()) error {
	defer time.Sleep(100 * time.Millisecond)
	return p.Work(work)
}

func TestLookupsAreSharedButNeverStaleNorRefusedForAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		ann, _ := seat(t, rooms, code, "ann")
		for _, broke := range []bool{false, true} {
			early, crowd := new(slowPurse), new(slowPurse)
			early.broke.Store(broke)
			var looking sync.WaitGroup
			looking.Go(func() { _, _ = rooms.View(code, early) })
			if !broke {
				pass(time.Millisecond)
				do(ann, func(p room.PlayerID) room.Command { return room.Rename{Player: p, Name: "renamed"} })
				pass(50 * time.Millisecond)
			}
			synctest.Wait()
			for range 100 {
				looking.Go(func() {
					if view, err := rooms.View(code, crowd); !strings.Contains(string(view), "renamed") {
						t.Errorf("the room is %s, %v", view, err)
					}
				})
			}
			if looking.Wait(); crowd.works.Load() != 1 {
				t.Errorf("100 lookups read the room %d times", crowd.works.Load())
			}
		}
	})
}
