package live

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"lianlian/room"
)

// Notes go to everyone in a room, on every instance, but not through its log.

const (
	// A crowd can react faster than anyone can read. Past this, notes are dropped.
	noteRate, noteBurst = 20, 40

	// noteTimeout is all that a note may hold its room up.
	noteTimeout = 250 * time.Millisecond

	// pingsPeriod gathers the round trips of a crowd that is arriving.
	pingsPeriod = 500 * time.Millisecond
)

// React sends the room a reaction from the session's player.
func (s *Session) React(emoji string, answer func(error)) {
	s.request(answer, func(ctx context.Context) error {
		r := s.replica
		if !s.seated {
			return errNotJoined
		}
		note, err := room.Reaction(s.player, emoji)
		if err != nil {
			return err
		}
		r.mention(r.reactions, note)
		if !r.available() {
			return nil // a reaction needs no store
		}
		return r.commit(ctx, func() room.Command { return room.Attend{Player: s.player} })
	})
}

// mention shares a note that a player caused, unless there are too many.
func (r *replica) mention(limit *rate.Limiter, note []byte) {
	if limit.Allow() {
		r.share(note)
	}
}

// share sends a note here at once, and signs it so as to know it when it comes back.
func (r *replica) share(note []byte) {
	r.members.broadcast(note)
	if !r.available() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), noteTimeout)
	defer cancel()
	_ = r.rooms.store.Announce(ctx, r.code, append([]byte(r.rooms.heartbeat.process+" "), note...)) // a note may be lost
}

// hearNote runs on the store's goroutine.
func (r *replica) hearNote(signed []byte) {
	if process, note, _ := bytes.Cut(signed, []byte(" ")); string(process) != r.rooms.heartbeat.process && json.Valid(note) {
		r.offer(func() { r.members.broadcast(note) })
	}
}

// SetRoundTrip gives the room a new figure to show for the session's player.
func (s *Session) SetRoundTrip(roundTrip time.Duration) {
	r := s.replica
	r.offer(func() { s.roundTrip, r.pingsStale = roundTrip, true })
}

// sharePings tells the room of the players who are connected here.
func (r *replica) sharePings() {
	if !r.pingsStale || time.Now().Before(r.pingsAt) {
		return
	}
	r.pingsStale = false
	pings := map[room.PlayerID]int64{}
	for id, s := range r.members.byPlayer {
		if s.roundTrip > 0 && !s.watching {
			pings[id] = max(1, s.roundTrip.Round(time.Millisecond).Milliseconds())
		}
	}
	if len(pings) > 0 {
		r.pingsAt = time.Now().Add(pingsPeriod)
		figures, _ := json.Marshal(pings) // strings and numbers can't fail
		r.share(fmt.Appendf(nil, `{"type":"pings","pings":%s}`, figures))
	}
}
