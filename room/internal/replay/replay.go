// Package replay retells a round from its moves, as a file that a client can play. It
// knows no mode, and no store.
package replay

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"lianlian/room/internal/game"
)

// replayFormat is the version of a replay. A replay is stored just as it is served,
// so a change that an older client would misread needs a new number.
const replayFormat = 1

// These bound the work and the space that a replay takes. They leave out a crowd's
// sprint on a large board, and someone who shuffles one again and again. Changed boards
// don't count, since the core keeps only so many.
const (
	maxReplayMoves                     = 8000
	maxReplayBytes, maxReplayBytesEach = 1 << 20, 256 << 10
)

// A File is a round as a spectator would have heard it, from the time 0, less all
// that wasn't play.
type File struct {
	Format   int              `json:"format"`
	PlayedAt game.Time        `json:"playedAt"`
	Room     game.View        `json:"room"` // at the deal
	Events   []jsontext.Value `json:"events"`
}

// Add adds a replay to the end of a round that has something to show. One that
// can't be told is left out, since the round must end all the same.
func Add(s *game.State, f game.Ended) game.Ended {
	mode := s.RoundMode()
	if !slices.ContainsFunc(s.Round.Moves, game.Move.IsPair) || len(s.Round.Moves) > maxReplayMoves || mode.Private && f.Stopped || mode.Crowd != nil && mode.OwnBoards {
		return f
	}
	file := File{Format: replayFormat, PlayedAt: s.Round.StartedAt, Room: opening(s)}
	// A crowd's result also ranks those who only watched this round.
	end := f
	end.Standings = slices.DeleteFunc(slices.Clone(f.Standings), func(st game.Standing) bool {
		return !slices.ContainsFunc(file.Room.Players, func(p game.Profile) bool { return p.ID == st.Player })
	})
	allowed := min(maxReplayBytes, maxReplayBytesEach*len(end.Standings))
	err := retell(s, end, func(at game.Time, f game.Fact) {
		message := game.NewEvent(uint64(len(file.Events)+1), at-s.Round.StartedAt, f).Message()
		if _, changed := f.(game.Changed); changed {
			allowed += len(message)
		}
		file.Events = append(file.Events, message)
	})
	if err != nil {
		return f
	}
	text := game.MustMarshal(file)
	if len(text) > allowed {
		return f
	}
	sum := sha256.Sum256(text)
	f.Replay = hex.EncodeToString(sum[:8]) // with no - or _, which chat apps take for markup
	f.Record.ReplayID, f.Record.Replay = f.Replay, text
	return f
}

// opening returns the room as it was at the deal, with the players of its result.
func opening(s *game.State) game.View {
	v := game.View{
		Phase: game.Playing, Round: 1, Settings: s.Settings.View(), Board: s.Round.Deal, Pairs: s.Round.Pairs(),
		Terms: game.Terms{Mode: s.Round.Mode, Gravity: s.Round.Gravity, Faces: s.Round.Faces}, OwnBoards: s.RoundMode().OwnBoards,
		Fields: s.Fields.Lasting().With(s.Round.Fields).Shown(),
	}
	// In an unhurried mode, the player may have chosen their next board already.
	v.Settings.Rows, v.Settings.Cols = v.Board.Size()
	v.Settings.Pairs, v.Settings.Gravity = v.Pairs, v.Gravity
	for _, p := range s.Contestants() {
		v.Players = append(v.Players, game.Profile{
			ID: p.ID, Name: p.Name, Connected: true, Seat: p.Seat, Badge: p.Badge, Avatar: p.Avatar, Bot: p.Bot, Removed: p.Removed,
			Fields: p.Fields.OfStanding(s.Round.Mode).AtDeal(),
		})
	}
	return v
}

// retell plays the round's moves again, and tells their facts and then its end.
func retell(s *game.State, end game.Ended, tell func(at game.Time, f game.Fact)) error {
	r, again := &s.Round, game.Round{Board: s.Round.Deal.Clone()}
	for i, m := range r.Moves {
		owner := s.OwnerOf(m.Player)
		if owner != "" && again.Copies[owner] == nil {
			again.SetBoard(owner, again.Board.Clone())
		}
		facts, board, err := factsOf(r.Moves[:i], m, owner, again.BoardOf(owner))
		if err != nil {
			return err
		}
		if again.SetBoard(owner, board); owner != "" && board.Len() == 0 {
			facts = append(facts, game.Cleared{Player: owner, Time: r.TimeAt(m.OwnTime)})
		}
		for _, f := range facts {
			tell(m.At, f)
		}
	}
	endedAt := r.LastMoveAt()
	if end.TimeUp {
		endedAt = max(endedAt, r.EndsAt)
	}
	tell(endedAt, end)
	return nil
}

// factsOf returns what a move said, and the board as it left it. Both boards are clones, which may be changed.
func factsOf(earlier game.Moves, m game.Move, owner game.PlayerID, board *game.Board) ([]game.Fact, *game.Board, error) {
	switch f := m.Fact.(type) {
	case nil:
	case game.Changed:
		if f.Board == nil {
			return nil, nil, errors.New("the board was not kept")
		}
		return []game.Fact{f}, f.Board.Clone(), nil
	default:
		return []game.Fact{f}, board, nil
	}
	if m.Shuffled != nil {
		return []game.Fact{game.Shuffled{Board: m.Shuffled, Player: owner}}, m.Shuffled.Clone(), nil
	}

	path, err := board.Connect(m.Pair.A, m.Pair.B)
	if err != nil {
		return nil, nil, err
	}
	falls, err := board.Play(m.Pair)
	first := m.Player
	if m.Photo != nil {
		first = m.Photo.From
	}
	facts := []game.Fact{game.Matched{Player: first, Pair: m.Pair, Path: game.Corners(path), Moved: falls, Streak: earlier.StreakAt(first, m.At) + 1}}
	if m.Photo != nil {
		facts = append(facts, game.Credited{Pair: m.Pair, From: first, To: m.Player, Margin: m.Photo.Margin})
	}
	return facts, board, err
}
