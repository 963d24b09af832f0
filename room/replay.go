package room

import (
	"crypto/sha256"
	"encoding/hex"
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
	if !slices.ContainsFunc(s.Round.Moves, move.isPair) || len(s.Round.Moves) > maxReplayMoves || s.Round.mode().private && f.Stopped {
		return f
	}
	text, err := s.replay(f)
	if err != nil || len(text) > min(maxReplayBytes, maxReplayBytesEach*len(f.Standings)) {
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

// replay returns the round as a spectator would have heard it, from the time 0, less
// all that wasn't play.
func (s *state) replay(end ended) ([]byte, error) {
	const bytesPerPair, bytesPerPlayer = 210, 400 // its tiles and its event
	b := make([]byte, 0, bytesPerPair*s.Round.pairs()+bytesPerPlayer*(len(end.Standings)+1))
	b = appendInt(b, `{"format":`, replayFormat)
	b = appendInt(b, `,"playedAt":`, s.Round.StartedAt)
	b = s.opening().appendJSON(append(b, `,"room":`...))
	b = append(b, `,"events":[`...)
	seq := uint64(0)
	err := s.Round.retell(end, func(at Time, f fact) {
		seq++
		b = append(Event{seq, at - s.Round.StartedAt, f}.appendMessage(b), ',')
	})
	return append(endList(b), '}'), err
}

// opening returns the room as it was at the deal, with the players of its result.
func (s *state) opening() view {
	v := view{
		Phase: playing, Round: 1, Daily: s.Daily.Day, Settings: s.Settings.view(), Players: []profile{}, Watchers: []watcher{},
		Board: s.Round.Deal, Pairs: s.Round.pairs(),
		terms: terms{Mode: s.Round.Mode, Gravity: s.Round.Gravity, Coop: s.Round.Coop, solitude: s.Round.solitude},
	}
	v.Coop.Hint, v.PausedAt = nil, 0
	// A solo player may have chosen their next board already.
	v.Settings.Rows, v.Settings.Cols = v.Board.Size()
	v.Settings.Pairs, v.Settings.Gravity = v.Pairs, v.Gravity
	for _, p := range s.contestants() {
		v.Players = append(v.Players, profile{
			ID: p.ID, Name: p.Name, progress: progress{Carried: p.Carried}, Connected: true,
			Seat: p.Seat, Badge: p.Badge, Bot: p.Bot, Team: s.teamOf(p), Removed: p.Removed,
		})
	}
	return v
}

// retell plays the round's moves again, and tells their facts and then its end. A fact
// is only lent to tell.
func (r *round) retell(end ended, tell func(at Time, f fact)) error {
	again, taken := round{terms: r.terms, Board: r.Deal.clone()}, new(matched)
	for i, m := range r.Moves {
		owner := again.ownerOf(m.Player)
		if !m.isPair() {
			again.setBoard(owner, m.Shuffled.clone())
			tell(m.At, shuffled{Board: m.Shuffled, Player: owner})
			continue
		}

		board, first := again.boardToPlay(owner), m.Player
		if m.Pip != nil {
			first = m.Pip.From
		}
		path, err := board.Connect(m.Pair.A, m.Pair.B)
		if err != nil {
			return err
		}
		falls, err := board.play(m.Pair)
		if err != nil {
			return err
		}
		*taken = matched{Player: first, pair: m.Pair, Path: path, Moved: falls, Streak: r.Moves[:i].streakAt(first, m.At) + 1}
		tell(m.At, taken)
		if m.Pip != nil {
			tell(m.At, credited{pair: m.Pair, From: first, To: m.Player, Margin: m.Pip.Margin})
		}
		if owner != "" && board.Len() == 0 {
			tell(m.At, cleared{Player: owner, Time: r.timeAt(m.OwnTime)})
		}
	}
	endedAt := r.lastMoveAt()
	if end.TimeUp {
		endedAt = max(endedAt, r.EndsAt)
	}
	tell(endedAt, end)
	return nil
}
