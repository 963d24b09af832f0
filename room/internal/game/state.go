// Package game is the core of a room's rules: its state, seats, rounds, boards, claims
// and results, and what a [Mode] is.
//
// It never asks which mode it is in, and knows nothing of how a room is stored or served.
package game

import (
	"cmp"
	"fmt"
	"maps"
	"runtime/debug"
	"sync"

	"github.com/go-json-experiment/json"
)

// A Phase is where a room is in its cycle.
type Phase string

// A room goes from its lobby to a countdown, a round and a result, and from there to the next countdown.
const (
	Lobby     Phase = "lobby"
	countdown Phase = "countdown"
	Playing   Phase = "playing"
	Finished  Phase = "finished"
)

var phases = []Phase{Lobby, countdown, Playing, Finished}

// State is all that a room knows. Its JSON is a checkpoint, so its fields are
// part of the stored format.
type State struct {
	book *Rulebook

	Code string `json:"code"`
	Seq  uint64 `json:"seq"` // of the last event
	At   Time   `json:"at"`  // of the last event

	Settings  Settings `json:"settings"`
	Phase     Phase    `json:"phase"`
	StartsAt  Time     `json:"startsAt,omitzero"`  // when the countdown ends
	StartedBy PlayerID `json:"startedBy,omitzero"` // the guest who began it, if the host didn't
	Round     Round    `json:"round,omitzero"`     // the one being played, or the last

	Players  []*Player  `json:"players,omitempty"` // in order of first arrival
	LastSeat int        `json:"lastSeat,omitzero"`
	Host     PlayerID   `json:"host,omitzero"`  // empty until someone comes who may host
	Owner    PlayerID   `json:"owner,omitzero"` // once the room has been handed over
	Locked   bool       `json:"locked,omitzero"`
	House    HouseRules `json:"house,omitzero"`
	Banned   []PlayerID `json:"banned,omitempty"`
	Closed   bool       `json:"closed,omitzero"` // by an admin, or as a club that was deleted

	Club      *Club   `json:"club,omitzero"`
	Evening   evening `json:"evening,omitzero"`
	Disbanded bool    `json:"disbanded,omitzero"` // and about to be closed

	HostActedAt    Time `json:"hostActedAt,omitzero"`
	GuestsMayStart bool `json:"guestsMayStart,omitzero"` // as they were last told

	Chat   []chatLine `json:"chat,omitempty"`
	Fields Fields     `json:",embed"`
}

// A Command is something that a player, an instance or a timer asks of a room.
type Command interface {
	Decide(s *State, m Moment) ([]Fact, error)
}

// A Moment is all that a decision may take from the outside world.
type Moment struct {
	Now  Time
	Seed uint64
}

// Decide returns the events that c causes, and changes nothing. If the rules don't allow c,
// the error is a [*Refusal]. Any other is a bug in the rules, caught before it was stored.
func (s *State) Decide(c Command, now Time, seed uint64) ([]Event, error) {
	_, events, err := s.After(c, now, seed)
	return events, err
}

// After is [State.Decide], and also returns the copy that the events were tried on. That is
// s itself if there are none. The two share lists that facts append to, so the copy is
// spoiled once s is used to decide or apply anything else.
func (s *State) After(c Command, now Time, seed uint64) (next *State, events []Event, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			next, events, err = s, nil, fmt.Errorf("deciding %T: %v\n%s", c, cause, debug.Stack())
		}
	}()
	// A room's time never runs backward, even if the clock does.
	now = max(now, s.At)
	facts, err := s.Judge(c, Moment{now, seed})
	if err != nil || len(facts) == 0 {
		return s, nil, err
	}
	next = s.scratch()
	for _, f := range facts {
		e := Event{Seq: next.Seq + 1, At: now, fact: f}
		if err := next.try(&e); err != nil {
			return s, nil, fmt.Errorf("deciding %T: %w", c, err)
		}
		events = append(events, e)
	}
	return next, events, nil
}

// try puts an event through all that it will meet, since one that failed after it was stored
// would break its room for good.
func (s *State) try(e *Event) error {
	if s.book.EventOfType(e.fact.Type()) == nil {
		return fmt.Errorf("no mode lists the event %q", e.fact.Type())
	}
	// A pair with no fields has nothing of a mode's, and is too common to encode twice.
	if pair, ok := e.fact.(Matched); !ok || pair.Fields != nil {
		message := e.Message()
		if err := cmp.Or(json.Unmarshal(message, new(struct{})), s.book.Reread(s.book, *e)); err != nil {
			return err
		}
		e.message = string(message)
	}
	return s.Apply(*e)
}

// Judge gives the mode its say, and then the command.
func (s *State) Judge(c Command, m Moment) ([]Fact, error) {
	if err := cmp.Or(s.vetForAdmin(c), s.mode().Vet(s, c, m.Now)); err != nil {
		return nil, err
	}
	return c.Decide(s, m)
}

// spares are states that nobody uses any more. Copies would otherwise be a third of a server's garbage.
var spares = sync.Pool{New: func() any { return new(State) }}

// Recycle gives the state's memory to a later [State.After]. Nothing may use s afterwards.
func (s *State) Recycle() { spares.Put(s) }

// scratch returns a copy to apply events to. It shares what facts only replace or append to.
func (s *State) scratch() *State {
	scratch := spares.Get().(*State)
	players := scratch.Players
	if len(players) != len(s.Players) {
		players = make([]*Player, len(s.Players))
	}
	for i, p := range s.Players {
		if players[i] == nil {
			players[i] = new(Player)
		}
		*players[i] = *p
	}
	*scratch = *s
	scratch.Players, scratch.Round.Copies = players, maps.Clone(s.Round.Copies)
	return scratch
}

// Apply changes the room by its next event. An error means that the event belongs
// to another history or a newer version, and that the room is of no further use.
func (s *State) Apply(e Event) error {
	if e.Seq != s.Seq+1 {
		return fmt.Errorf("event %d does not follow event %d", e.Seq, s.Seq)
	}
	if s.isHostsDoing(e.fact) {
		s.HostActedAt = e.At
	}
	err := e.fact.Apply(s, e.At)
	if _, claim := e.fact.(Matched); err == nil && !claim {
		err = s.checkKnown()
	}
	if err != nil {
		return fmt.Errorf("event %d (%s): %w", e.Seq, e.fact.Type(), err)
	}
	s.Seq, s.At = e.Seq, e.At
	if s.mode().React(s, e.fact); s.Club != nil {
		s.followInClub(e.fact, e.At)
	}
	return nil
}

// BetweenRounds reports whether the room is in its lobby or on a result.
func (s *State) BetweenRounds() bool { return s.Phase == Lobby || s.Phase == Finished }

// enter begins any phase but a countdown.
func (s *State) enter(p Phase) {
	s.Phase, s.StartsAt, s.StartedBy, s.Fields = p, 0, "", s.Fields.Lasting()
}
