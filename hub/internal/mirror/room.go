package mirror

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"lianlian/engine"
)

// Room is the protocol's room object.
type Room struct {
	Code, Phase, Host            string
	Round, Pairs                 int
	Locked                       bool
	Settings                     map[string]any
	Players                      []Player
	Watchers                     []Watcher
	Board                        *engine.Layout
	StartsAt, StartedAt, EndedAt int64
	Next                         Level
	Terms
	Outcome
}

// Terms are what a round is played under.
type Terms struct {
	Mode, Gravity string
	EndsAt        int64
	Series        int
	Coop          struct {
		Level, Levels, Hints, Shuffles int
		Hint                           engine.Pair
	}
}

// Outcome is how a round ended.
type Outcome struct {
	Standings       []Standing
	Stopped, TimeUp bool
	Champions       []string
}

// Level is one of co-op's.
type Level struct {
	Level   int
	Gravity string
}

// Player is one of a room's players.
type Player struct {
	ID, Name, Bot                           string
	Score, Carried, Wins, Seat, Badge, Team int
	Connected, Ready                        bool
	WaitUntil, ClearedAt                    int64
	Hint                                    engine.Pair
}

// Watcher is a spectator.
type Watcher struct{ ID, Name string }

// Standing is one line of a result.
type Standing struct {
	Player            string
	Score, Rank, Wins int
}

// Player returns nil if id is not listed.
func (r *Room) Player(id string) *Player {
	if i := slices.IndexFunc(r.Players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

// change does nothing to a player who is away, and not listed.
func (r *Room) change(id string) *Player {
	if p := r.Player(id); p != nil {
		return p
	}
	return new(Player)
}

func (r *Room) drop(id string) {
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.ID == id })
	r.dropWatcher(id)
}

func (r *Room) dropWatcher(id string) {
	r.Watchers = slices.DeleteFunc(r.Watchers, func(w Watcher) bool { return w.ID == id })
}

// apply changes the room as you see it.
func (r *Room) apply(e Message, you string) error {
	var id string
	_ = json.Unmarshal(e.Player, &id) // not every event names one
	player, onMyBoard := r.change(id), r.Mode != "sprint" || id == you || id == ""
	switch e.Type {
	case "joined":
		var p Player
		if err := json.Unmarshal(e.Player, &p); err != nil {
			return err
		}
		r.drop(p.ID)
		r.Players = append(r.Players, p)
		slices.SortFunc(r.Players, func(p, q Player) int { return p.Seat - q.Seat })
	case "watching":
		r.drop(e.Watcher.ID)
		r.Watchers = append(r.Watchers, e.Watcher)
	case "left":
		player.Connected, player.Ready = false, false
		r.dropWatcher(id)
	case "removed":
		r.drop(id)
	case "hosted":
		r.Host = id
	case "renamed":
		player.Name = e.Name
		if i := slices.IndexFunc(r.Watchers, func(w Watcher) bool { return w.ID == id }); i >= 0 {
			r.Watchers[i].Name = e.Name
		}
	case "readied":
		player.Ready = e.Ready
	case "teamed":
		for id, team := range e.Teams {
			r.change(id).Team = team
		}
	case "chatted", "aimed":
	case "configured":
		r.Settings = e.Settings
	case "locked":
		r.Locked = e.Locked
	case "countdown":
		r.Phase, r.StartsAt, r.Next = "countdown", e.StartsAt, e.Next
	case "started":
		r.start(e)
	case "matched":
		if player.score(e); onMyBoard {
			return r.take(e)
		}
	case "credited":
		r.change(e.From).Score--
		r.change(e.From).WaitUntil = 0
		r.change(e.To).score(e)
	case "shuffled":
		r.shuffle(e, onMyBoard)
	case "hinted":
		if player.Hint = (engine.Pair{A: e.A, B: e.B}); e.By != "" {
			r.Coop.Hint, r.Coop.Hints = player.Hint, r.Coop.Hints-1
		}
	case "cleared":
		player.ClearedAt, r.EndsAt = e.At, e.EndsAt
	case "finished":
		r.Phase, r.EndedAt, r.Outcome = "finished", e.At, e.Outcome
		for _, s := range e.Standings {
			r.Player(s.Player).Wins = s.Wins
		}
	default:
		return errors.New("an event that the protocol doesn't have")
	}
	return nil
}

func (p *Player) score(e Message) {
	p.Score, p.WaitUntil, p.Hint = p.Score+1, e.WaitUntil, engine.Pair{}
}

func (r *Room) start(e Message) {
	r.Phase, r.Round, r.Board, r.Pairs, r.Terms = "playing", e.Round, e.Board, len(e.Board.Tiles)/2, e.Terms
	r.StartsAt, r.Next, r.StartedAt, r.EndedAt, r.Outcome = 0, Level{}, e.At, 0, Outcome{}
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return !slices.Contains(e.Players, p.ID) })
	for i := range r.Players {
		p := &r.Players[i]
		if p.Carried += p.Score; e.Coop.Level <= 1 {
			p.Carried = 0
		}
		p.Score, p.Ready, p.WaitUntil, p.Hint, p.ClearedAt = 0, false, 0, engine.Pair{}, 0
		if e.NewSeries {
			p.Wins = 0
		}
	}
}

func (r *Room) take(e Message) error {
	left := slices.DeleteFunc(slices.Clone(r.Board.Tiles), func(t engine.Tile) bool { return t.ID == e.A || t.ID == e.B })
	if len(left) != len(r.Board.Tiles)-2 {
		return errors.New("a tile was taken twice")
	}
	for _, fall := range e.Moved {
		left[slices.IndexFunc(left, func(t engine.Tile) bool { return t.ID == fall.ID })].Cell = fall.Cell
	}
	r.Board = &engine.Layout{Rows: r.Board.Rows, Cols: r.Board.Cols, Tiles: left}
	return nil
}

func (r *Room) shuffle(e Message, onMyBoard bool) {
	if onMyBoard {
		r.Board = e.Board
	}
	if r.Coop.Hint = (engine.Pair{}); e.By != "" {
		r.Coop.Shuffles--
	}
	for i := range r.Players {
		r.Players[i].Hint = engine.Pair{}
	}
}

// OpenPair returns a pair that could be claimed now, if there is one.
func (r *Room) OpenPair() (engine.Pair, bool) {
	if r.Phase != "playing" {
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
	if r.Mode == "sprint" {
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
