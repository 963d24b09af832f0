// Package room holds the rules of a room, as a pure state machine.
//
// [Room.Decide] judges a command and returns the events that it causes,
// changing nothing. [Room.Apply] changes the state by one event and decides
// nothing, because events carry their results. A log of events therefore
// replays to the same state for ever, whatever becomes of the rules.
//
// The package has no goroutine, socket, clock or randomness of its own: the
// time and a seed come in with each command.
package room

import (
	"fmt"
	"time"
)

// Time is the room's time, in Unix milliseconds.
type Time int64

// Add returns the time d after t.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long after u the time t is.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t-u) * time.Millisecond }

type phase string

const (
	lobby     phase = "lobby"
	countdown phase = "countdown"
	playing   phase = "playing"
	finished  phase = "finished"
)

// A Room is the state of one room. It is not safe for concurrent use.
type Room struct {
	state state
}

// state is all that a room knows. Its JSON is a checkpoint, so its fields are
// part of the stored format.
type state struct {
	Format int    `json:"format"`
	Code   string `json:"code"`
	Seq    uint64 `json:"seq"` // of the last event
	At     Time   `json:"at"`  // of the last event

	Settings  settings `json:"settings"`
	Phase     phase    `json:"phase"`
	StartsAt  Time     `json:"startsAt,omitzero"`  // when the countdown ends
	Next      level    `json:"next,omitzero"`      // what it counts down to, between two co-op levels
	StartedBy PlayerID `json:"startedBy,omitzero"` // the guest who began it, if the host didn't
	Round     round    `json:"round,omitzero"`     // the one being played, or the last
	Daily     daily    `json:"daily,omitzero"`

	Players  []*player  `json:"players,omitempty"` // in order of first arrival
	LastSeat int        `json:"lastSeat,omitzero"`
	Host     PlayerID   `json:"host,omitzero"`
	Owner    PlayerID   `json:"owner,omitzero"` // once the room has been handed over
	Locked   bool       `json:"locked,omitzero"`
	Banned   []PlayerID `json:"banned,omitempty"`

	HostActedAt    Time `json:"hostActedAt,omitzero"`
	GuestsMayStart bool `json:"guestsMayStart,omitzero"` // as they were last told

	Chat []chatLine `json:"chat,omitempty"`
}

// New returns an empty room. settingsJSON holds the settings that differ from
// the defaults, and may be empty. An error is a [*Refusal].
func New(code string, settingsJSON []byte) (*Room, error) {
	chosen, err := defaultSettings.with(settingsJSON)
	if err != nil {
		return nil, err
	}
	return &Room{state{Format: format, Code: code, Settings: chosen, Phase: lobby}}, nil
}

// A Command is something that a player, an instance or a timer asks of a room.
type Command interface {
	decide(s *state, m moment) ([]fact, error)
}

// A moment is all that a decision may take from the outside world.
type moment struct {
	now  Time
	own  Time // of the command, if it is [Timed]; otherwise now
	seed uint64
}

// Decide returns the events that c causes, to be applied together and in
// order. There are none if c asks for what is already so. If the rules don't
// allow c, the error is a [*Refusal].
func (r *Room) Decide(c Command, now Time, seed uint64) ([]Event, error) {
	// A room's time never runs backward, even if the clock does.
	now = max(now, r.state.At)
	facts, err := c.decide(&r.state, moment{now, now, seed})
	if err != nil {
		return nil, err
	}
	events := make([]Event, len(facts))
	for i, f := range facts {
		events[i] = Event{Seq: r.state.Seq + uint64(i) + 1, At: now, fact: f}
	}
	return events, nil
}

// Apply changes the room by its next event. An error means that the event belongs
// to another history or a newer version, and that the room is of no further use.
func (r *Room) Apply(e Event) error {
	if e.Seq != r.state.Seq+1 {
		return fmt.Errorf("event %d does not follow event %d", e.Seq, r.state.Seq)
	}
	if r.state.isHostsDoing(e.fact) {
		r.state.HostActedAt = e.At
	}
	err := e.fact.apply(&r.state, e.At)
	if _, claim := e.fact.(matched); err == nil && !claim {
		err = r.state.checkKnown()
	}
	if err != nil {
		return fmt.Errorf("event %d (%s): %w", e.Seq, e.fact.name(), err)
	}
	r.state.Seq, r.state.At = e.Seq, e.At
	return nil
}

func (s *state) betweenRounds() bool { return s.Phase == lobby || s.Phase == finished }

// enter begins any phase but a countdown.
func (s *state) enter(p phase) { s.Phase, s.StartsAt, s.Next, s.StartedBy = p, 0, level{}, "" }
