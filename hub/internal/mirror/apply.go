package mirror

import (
	"encoding/json"
	"errors"
	"slices"

	"lianlian/engine"
)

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
	player, onMyBoard := r.change(id), !r.OwnBoards || id == you || id == ""
	switch e.Type {
	case "joined":
		var p Player
		if err := json.Unmarshal(e.Player, &p); err != nil {
			return err
		}
		if r.drop(p.ID); r.Mode == "battle" {
			p.Items = append([]string{}, p.Items...)
		}
		r.Players = append(r.Players, p)
		slices.SortFunc(r.Players, func(p, q Player) int { return p.Seat - q.Seat })
	case "watching":
		r.drop(e.Watcher.ID)
		r.Watchers = append(r.Watchers, e.Watcher)
	case "left":
		player.Connected, player.Silent, player.Ready = false, false, false
		r.dropWatcher(id)
	case "silence":
		player.Silent = e.Silent
	case "removed":
		if r.drop(id); e.Stays != nil {
			r.Removed = append(r.Removed, *e.Stays)
		}
		if r.Host == id {
			r.Host = ""
		}
	case "delegated":
		r.GuestsMayStart = e.GuestsMayStart
	case "released":
		player.WaitUntil = 0
	case "hosted":
		r.Host = id
	case "renamed":
		player.Name = e.Name
		if i := slices.IndexFunc(r.Watchers, func(w Watcher) bool { return w.ID == id }); i >= 0 {
			r.Watchers[i].Name = e.Name
		}
	case "avatarSet":
		player.Avatar = e.Avatar
		if i := slices.IndexFunc(r.Watchers, func(w Watcher) bool { return w.ID == id }); i >= 0 {
			r.Watchers[i].Avatar = e.Avatar
		}
	case "readied":
		player.Ready = e.Ready
	case "screened":
		player.Screen = e.Screen
	case "teamed":
		for id, team := range e.Teams {
			r.change(id).Team = team
		}
	case "chartered", "enrolled", "unenrolled", "placeRestored", "adjourned", "disbanded":
	case "held", "grouped", "backed":
	case "chatted", "mismatched", "aimed", "stopping", "moderated", "hit", "shielded":
	case "earned":
		player.Items = append(slices.Clone(player.Items), e.Item)
	case "missed":
		if e.Returned {
			player.Items = append(slices.Clone(player.Items), e.Item)
		}
	case "used":
		i := slices.Index(player.Items, e.Item)
		player.Items = append([]string{}, slices.Concat(player.Items[:i], player.Items[i+1:])...)
	case "changed":
		if player.Hint = (engine.Pair{}); onMyBoard {
			r.Board = e.Board
		}
	case "configured":
		r.Settings = e.Settings
	case "locked":
		r.Locked = e.Locked
	case "countdown":
		r.Phase, r.StartsAt, r.Next, r.StartedBy = "countdown", e.StartsAt, e.Next, e.StartedBy
	case "cancelled":
		r.Phase, r.StartsAt, r.StartedBy = e.Phase, 0, ""
	case "started":
		r.start(e)
	case "matched":
		r.countMove(e)
		if player.score(e); onMyBoard {
			return r.take(e)
		}
	case "credited":
		r.change(e.From).Score--
		r.change(e.From).WaitUntil = 0
		r.change(e.To).score(e)
	case "shuffled":
		r.countMove(e)
		r.shuffle(e, onMyBoard)
	case "undone":
		player.Score, player.Hint = player.Score-len(e.Tiles)/2, engine.Pair{}
		r.Undos, r.Redos, r.Assisted = r.Undos-1, r.Redos+1, true
		r.place(slices.Concat(r.Board.Tiles, e.Tiles), e.Moved)
	case "paused":
		r.PausedAt, r.Board = e.PausedAt, nil
	case "resumed":
		r.PausedAt, r.StartedAt, r.EndsAt, r.Board = 0, e.StartedAt, e.EndsAt, e.Board
	case "hinted":
		r.Assisted = r.Mode == "solo"
		if player.Hint = (engine.Pair{A: e.A, B: e.B}); e.By != "" {
			r.supplies().Hint, r.supplies().Hints = player.Hint, r.supplies().Hints-1
		}
	case "cleared":
		player.ClearedAt, player.Time, r.EndsAt = e.At, e.Time, e.EndsAt
	case "finished":
		r.Phase, r.EndedAt, r.Outcome = "finished", e.At, e.Outcome
		r.StartsAt, r.Next, r.TeamWins, r.Removed = 0, Level{}, e.TeamWins, nil
		for _, s := range e.Standings {
			r.change(s.Player).Wins = s.Wins
		}
	case "closed": // the socket closes next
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
	if r.Undos, r.Redos, r.StartedBy = 0, 0, ""; e.Coop.Level <= 1 {
		r.Removed = nil
	}
	for i, p := range r.Removed {
		r.Removed[i].Carried, r.Removed[i].Score = p.Carried+p.Score, 0
	}
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return !slices.Contains(e.Players, p.ID) })
	for i := range r.Players {
		p := &r.Players[i]
		if p.Carried += p.Score; e.Coop.Level <= 1 {
			p.Carried = 0
		}
		p.Score, p.Ready, p.WaitUntil, p.Hint, p.ClearedAt, p.Time = 0, false, 0, engine.Pair{}, 0, 0
		if p.Items = nil; r.Mode == "battle" {
			p.Items = []string{}
		}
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
	r.place(left, e.Moved)
	return nil
}

func (r *Room) place(tiles []engine.Tile, moved []engine.Fall) {
	for _, fall := range moved {
		tiles[slices.IndexFunc(tiles, func(t engine.Tile) bool { return t.ID == fall.ID })].Cell = fall.Cell
	}
	r.Board = &engine.Layout{Rows: r.Board.Rows, Cols: r.Board.Cols, Tiles: tiles}
}

func (r *Room) supplies() *Supplies {
	if r.Mode == "arcade" {
		return &r.Arcade
	}
	return &r.Coop
}

func (r *Room) countMove(e Message) {
	if r.Mode == "solo" {
		r.Undos, r.Redos = r.Undos+1, e.Redos
	}
}

func (r *Room) shuffle(e Message, onMyBoard bool) {
	if onMyBoard {
		r.Board = e.Board
	}
	if r.supplies().Hint = (engine.Pair{}); e.By != "" && r.Mode == "solo" {
		r.Assisted = true
	} else if e.By != "" {
		r.supplies().Shuffles--
	}
	for i := range r.Players {
		r.Players[i].Hint = engine.Pair{}
	}
}
