package live

import (
	"bytes"
	"time"
)

// Each of a crowd gets a summary in place of everyone else's moves. Every instance works out those
// of its own members, so summaries cost the store nothing.

const (
	summaryPeriod = time.Second

	// summarySlices spreads a period's summaries out, so that no claim waits behind all of them.
	summarySlices = 20
)

// summaries is where a replica is in sending them.
type summaries struct {
	at    time.Time // when the next slice is due; zero once everyone is up to date
	slice uint64    // the next
	owed  int       // slices, since the room last changed
	toAll bool      // a round has begun or ended, which nobody should wait to hear more of
}

func (s *summaries) markStale(toAll bool) {
	s.owed, s.toAll = summarySlices, s.toAll || toAll
	if s.at.IsZero() || toAll {
		s.at = time.Now()
	}
}

func (r *replica) sendSummaries() {
	due := &r.summaries
	if due.at.IsZero() || time.Now().Before(due.at) {
		return
	}
	defer r.payer().Worked(time.Now())
	summaryFor := r.room.Summaries()
	for _, s := range r.members.byPlayer {
		if due.toAll || s.conn.ID%summarySlices == due.slice {
			r.sendSummary(s, summaryFor(s.player))
		}
	}
	due.at, due.slice, due.toAll = time.Now().Add(summaryPeriod/summarySlices), (due.slice+1)%summarySlices, false
	if due.owed--; due.owed == 0 {
		due.at = time.Time{}
	}
}

func (r *replica) sendSummary(s *Session, summary []byte) {
	if !bytes.Equal(summary, s.summary) {
		s.summary = summary
		r.members.send(s, summary)
	}
}
