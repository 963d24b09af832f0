package live

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"golang.org/x/time/rate"

	"lianlian/room"
)

// Notes go to everyone in a room, on every instance, but not through its log.

const (
	// A crowd can react faster than anyone can read. Past this, notes are dropped.
	noteRate, noteBurst = 20, 40

	// noteTimeout is how long the store has to publish a note.
	noteTimeout = 250 * time.Millisecond

	// pingsPeriod puts the round trips of players who arrive together into one note.
	pingsPeriod = 500 * time.Millisecond
)

// react shares a reaction at once, since that needs no store.
func (r *replica) react(m reacted) {
	note, err := room.Reaction(m.session.player, m.emoji)
	if !m.session.seated {
		err = errNotJoined
	} else if err == nil {
		err = r.room.MayReact(m.session.player)
	}
	if err == nil {
		r.shareWithin(r.reactions, note)
	}
	if err == nil && r.available() {
		r.enqueue(m.request)
	} else {
		m.answer(Outcome{Err: err})
	}
}

// shareWithin shares a note that a player caused, unless there are too many.
func (r *replica) shareWithin(limit *rate.Limiter, note []byte) {
	if limit.Allow() {
		r.share(note)
	}
}

// share sends a note to the members here, and publishes it for other instances. It is
// prefixed with this process's name, so that its echo can be ignored.
func (r *replica) share(note []byte) {
	r.members.broadcast(note)
	if !r.available() {
		return
	}
	r.rooms.running.Go(func() { // or each note would cost the room a round trip
		ctx, cancel := context.WithTimeout(context.Background(), noteTimeout)
		defer cancel()
		_ = r.rooms.store.Announce(ctx, r.code, append([]byte(r.rooms.heartbeat.process+" "), note...)) // a note may be lost
	})
}

// hearNote runs on the store's goroutine.
func (r *replica) hearNote(signed []byte) {
	if process, note, _ := bytes.Cut(signed, []byte(" ")); string(process) != r.rooms.heartbeat.process && json.Valid(note) {
		r.offer(noted{note})
	}
}

// Pings is the note of some players' round trips.
type Pings struct {
	Type  string                  `json:"type"`
	Pings map[room.PlayerID]int64 `json:"pings"` // in milliseconds
}

// sharePings tells the room of the players who are connected here.
func (r *replica) sharePings() {
	if !r.pingsStale || time.Now().Before(r.pingsAt) {
		return
	}
	r.pingsStale = false
	if r.room.IsCrowd() { // where they would outweigh all else
		return
	}
	pings := map[room.PlayerID]int64{}
	for id, s := range r.members.byPlayer {
		if s.roundTrip > 0 && !s.watching {
			pings[id] = max(1, s.roundTrip.Round(time.Millisecond).Milliseconds())
		}
	}
	if len(pings) > 0 {
		r.pingsAt = time.Now().Add(pingsPeriod)
		note, _ := json.Marshal(Pings{"pings", pings}) // strings and numbers can't fail
		r.share(note)
	}
}
