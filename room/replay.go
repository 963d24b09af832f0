package room

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"
)

// replayFormat is the version of a replay. A replay is stored just as it is served,
// so a change that an older client would misread needs a new number.
const replayFormat = 1

// These bound the work and the space that a replay takes. They leave out a crowd's
// sprint on a large board, and someone who shuffles one again and again.
const (
	maxReplayMoves                     = 8000
	maxReplayBytes, maxReplayBytesEach = 1 << 20, 256 << 10
)

// A replay is a round as a spectator would have heard it, from the time 0, less all
// that wasn't play.
type replay struct {
	Format   int               `json:"format"`
	PlayedAt Time              `json:"playedAt"`
	Room     view              `json:"room"`
	Events   []json.RawMessage `json:"events"`
}

// A Result is what outlives a room of one of its rounds.
type Result struct {
	// ReplayID is a hash of Replay, which is JSON. So instances that end a round at
	// the same moment store one replay between them.
	ReplayID string
	Replay   []byte

	// These are set if the daily board was cleared, on the attempt that counts.
	Day    string
	Player PlayerID
	Name   string
	Time   time.Duration
}

// Result returns what to store before e is, if e ends a round and has only just
// been decided.
func (e Event) Result() (Result, bool) {
	f, _ := e.fact.(ended)
	return f.result, f.result.ReplayID != ""
}

// withResult adds a replay to the end of a round that has something to show. One that
// can't be told is left out, since the round must end all the same.
func (s *state) withResult(f ended) ended {
	if !slices.ContainsFunc(s.Round.Moves, move.isPair) || len(s.Round.Moves) > maxReplayMoves || s.solo() && f.Stopped {
		return f
	}
	events, err := s.Round.retell(f)
	if err != nil {
		return f
	}
	r := replay{Format: replayFormat, PlayedAt: s.Round.StartedAt, Room: s.opening(f.Standings)}
	for i, e := range events {
		e.Seq = uint64(i) + 1
		r.Events = append(r.Events, e.Message())
	}
	text := mustMarshal(r)
	if len(text) > min(maxReplayBytes, maxReplayBytesEach*len(f.Standings)) {
		return f
	}
	sum := sha256.Sum256(text)
	f.Replay = hex.EncodeToString(sum[:8]) // with no - or _, which chat apps take for markup
	f.result = Result{ReplayID: f.Replay, Replay: text}
	if s.Round.Day != "" && f.Standings[0].Time > 0 {
		st := f.Standings[0]
		f.result.Day, f.result.Player, f.result.Name, f.result.Time = s.Round.Day, st.Player, st.Name, time.Duration(st.Time)*time.Millisecond
	}
	return f
}

// opening returns the room as it was at the deal, with the players who finished.
func (s *state) opening(standings []standing) view {
	v := view{
		Phase: playing, Round: 1, Daily: s.Daily.Day, Settings: s.Settings.view(), Players: []profile{}, Watchers: []watcher{},
		Board: &s.Round.Deal, Pairs: len(s.Round.Deal.Tiles) / 2,
		terms: terms{Mode: s.Round.Mode, Gravity: s.Round.Gravity, Coop: s.Round.Coop, solitude: s.Round.solitude},
	}
	v.Coop.Hint, v.PausedAt = nil, 0
	// A solo player may have chosen their next board already.
	v.Settings.Rows, v.Settings.Cols, v.Settings.Pairs, v.Settings.Gravity = v.Board.Rows, v.Board.Cols, v.Pairs, v.Gravity
	for _, st := range standings {
		v.Players = append(v.Players, profile{
			ID: st.Player, Name: st.Name, progress: progress{Carried: st.Carried}, Connected: true,
			Seat: s.player(st.Player).Seat, Badge: st.Badge, Bot: st.Bot, Team: st.Team,
		})
	}
	slices.SortFunc(v.Players, func(p, q profile) int { return p.Seat - q.Seat })
	return v
}

// retell plays the round's moves again, and returns their events and then its end.
func (r *round) retell(end ended) (events []Event, err error) {
	again := round{terms: r.terms}
	if again.Board, err = newBoard(r.Deal, r.Board.physics); err != nil {
		return nil, err
	}
	for _, m := range r.Moves {
		tell := func(f fact) { events = append(events, Event{At: m.At - r.StartedAt, fact: f}) }
		owner := again.ownerOf(m.Player)
		board := again.boardToPlay(owner)
		if m.isPair() {
			path, err := board.Connect(m.Pair.A, m.Pair.B)
			if err != nil {
				return nil, err
			}
			first := cmp.Or(m.Pipped, m.Player)
			tell(matched{Player: first, pair: m.Pair, Path: pointsOf(path), Moved: m.Moved, Streak: again.streakAt(first, m.At) + 1})
		} else {
			tell(shuffled{Board: *m.Shuffled, Player: owner})
		}
		if m.Pipped != "" {
			tell(credited{pair: m.Pair, From: m.Pipped, To: m.Player, Margin: m.Margin})
		}
		if board, err = board.after(m); err != nil {
			return nil, err
		}
		again.setBoard(owner, board)
		again.Moves = append(again.Moves, m)
		if owner != "" && board.Len() == 0 {
			tell(cleared{Player: owner})
		}
	}
	endedAt := r.lastMoveAt()
	if end.TimeUp {
		endedAt = max(endedAt, r.EndsAt)
	}
	return append(events, Event{At: endedAt - r.StartedAt, fact: end}), nil
}
