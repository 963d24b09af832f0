package mirror

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"lianlian/engine"
)

// Room is the protocol's room object.
type Room struct {
	Code, Phase, Host, Daily, StartedBy string
	Round, Pairs, Undos, Redos          int
	Locked, GuestsMayStart              bool
	Settings                            map[string]any
	Players, Removed                    []Player
	Watchers                            []Watcher
	Board                               *engine.Layout
	StartsAt, StartedAt, EndedAt        int64
	Next                                Level
	Terms
	Outcome
}

// Terms are what a round is played under.
type Terms struct {
	Mode, Gravity, Day  string
	Assisted, OwnBoards bool
	EndsAt, PausedAt    int64
	TeamWins            []int
	Series              int
	Coop, Arcade        Supplies
}

// Supplies are what a game of levels has left.
type Supplies struct {
	Level, Levels, Hints, Shuffles int
	Hint                           engine.Pair
}

// Outcome is how a round ended.
type Outcome struct {
	Standings             []Standing
	Stopped, TimeUp       bool
	Winners, Champions    []string
	TeamStandings         []struct{ Team, Score, Rank int }
	Length, LevelsCleared int
	Replay                string
}

// Level is one of co-op's.
type Level struct {
	Level   int
	Gravity string
}

// Player is one of a room's players.
type Player struct {
	ID, Name, Avatar, Bot                         string
	Score, Carried, Wins, Seat, Badge, Team, Time int
	Connected, Silent, Ready                      bool
	Items                                         []string
	Screen                                        [2]int
	WaitUntil, ClearedAt                          int64
	Hint                                          engine.Pair
}

// Watcher is a spectator.
type Watcher struct{ ID, Name, Avatar string }

// Standing is one line of a result.
type Standing struct {
	Player                  string
	Score, Rank, Wins, Time int
}

// Player returns nil if id is not listed.
func (r *Room) Player(id string) *Player {
	if i := slices.IndexFunc(r.Players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

// OpenPair returns a pair that could be claimed now, if there is one.
func (r *Room) OpenPair() (engine.Pair, bool) {
	if r.Phase != "playing" || r.Board == nil {
		return engine.Pair{}, false
	}
	board, err := engine.NewBoard(*r.Board, r.Settings["ring"] == true)
	if err != nil {
		return engine.Pair{}, false
	}
	for pair := range board.OpenPairs() {
		return pair, true
	}
	return engine.Pair{}, false
}

// Is reports whether r is the room that a room object describes. That has nobody's
// own board in a sprint.
func (r *Room) Is(view []byte) bool {
	var other Room
	if json.Unmarshal(view, &other) != nil {
		return false
	}
	if r.OwnBoards {
		other.Board = r.Board
	}
	return r.equal(other)
}

// equal ignores the order of spectators and of tiles, which the protocol leaves open.
func (r *Room) equal(other Room) bool {
	mine := *r
	for _, room := range []*Room{&mine, &other} {
		room.Watchers = slices.SortedFunc(slices.Values(room.Watchers), func(v, w Watcher) int { return strings.Compare(v.ID, w.ID) })
		if b := room.Board; b != nil {
			byID := slices.SortedFunc(slices.Values(b.Tiles), func(t, u engine.Tile) int { return cmp.Compare(t.ID, u.ID) })
			room.Board = &engine.Layout{Rows: b.Rows, Cols: b.Cols, Tiles: byID}
		}
	}
	return reflect.DeepEqual(mine, other)
}
