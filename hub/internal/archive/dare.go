package archive

// A "beat my time" link dares its readers to play a replay's deal. The replay has all that is
// needed, so nothing is stored until someone tries.

import (
	"cmp"
	"encoding/json"
	"slices"

	"lianlian/room"
)

// ErrUncleared refuses a challenge from a round that set no time.
var ErrUncleared = &room.Refusal{Reason: "uncleared", Message: "Nobody cleared the board in that round, so there is no time to beat."}

type dare struct {
	deal  []byte
	terms Terms
	runs  []run // the best first
}

// Terms say what a link's board is, without showing it.
type Terms struct {
	Mode     string `json:"mode"` // of the replay's round
	Gravity  string `json:"gravity"`
	Ring     bool   `json:"ring"`
	Pairs    int    `json:"pairs"`
	Assisted bool   `json:"assisted,omitzero"` // the time was set with help
	Spoils   string `json:"spoils,omitzero"`   // the id of a challenge that has the same deal

	rows, cols int
}

// A run is a clearing of the board in a replay: one player's, or that of several who shared it.
type run struct {
	Entrant
	sharers []room.PlayerID // if there are more than one
	time    int64
	pace    []int64
}

// Dare returns the challenge that a gzipped replay sets, or [ErrUncleared].
func Dare(id string, zipped []byte) (Challenge, error) {
	file, err := readReplay(zipped)
	if err != nil {
		return Challenge{}, err
	}
	runs, r := file.runs(), file.Room
	if len(runs) == 0 {
		return Challenge{}, ErrUncleared
	}
	deal, err := json.Marshal(map[string]any{
		"rows": r.Board.Rows, "cols": r.Board.Cols, "tiles": r.Board.Tiles, "gravity": r.Gravity, "ring": r.Settings.Ring, "faces": r.Faces,
	})
	// Undo is free in a first attempt.
	assisted := r.Assisted && !r.Attempt && r.Day == ""
	terms := Terms{r.Mode, r.Gravity, r.Settings.Ring, r.Pairs, assisted, cmp.Or(r.Challenge, r.Daily, r.Day), r.Board.Rows, r.Board.Cols}
	return Challenge{ID: id, dare: &dare{deal, terms, runs}}, err
}

func (f replayFile) runs() (runs []run) {
	// A board that was changed on the way is not the deal's any more.
	if len(f.Events) == 0 || slices.ContainsFunc(f.Events, func(e replayEvent) bool { return e.Type == "changed" }) {
		return nil
	}
	end := f.Events[len(f.Events)-1]
	for _, st := range end.Standings {
		if st.Time != 0 && !st.Removed {
			runs = append(runs, run{Entrant: st.entrant(), time: st.Time, pace: f.paceOf(st.Player)})
		}
	}
	sharers := slices.DeleteFunc(end.Standings, func(st standing) bool { return st.Score == 0 })
	if pace := f.paceOf(""); runs == nil && !f.Room.OwnBoards && len(pace) == f.Room.Pairs && len(sharers) > 0 {
		shared := run{Entrant: sharers[0].entrant(), time: cmp.Or(end.Length, end.At), pace: pace}
		if len(sharers) > 1 {
			shared.Player = ""
			for _, st := range sharers {
				shared.sharers = append(shared.sharers, st.Player)
			}
		}
		runs = []run{shared}
	}
	return runs
}

func (st standing) entrant() Entrant { return Entrant{st.Player, st.Name, st.Avatar, st.Bot} }

// paceOf returns when a player took each pair, or with no id when anyone did.
func (f replayFile) paceOf(player room.PlayerID) (pace []int64) {
	for _, e := range f.Events {
		if e.Type == "matched" && (player == "" || e.Player == player) {
			pace = append(pace, e.At)
		}
	}
	return pace
}

// setRuns returns those that a challenge begins with.
func (c Challenge) setRuns() []run {
	if c.dare == nil {
		return nil
	}
	return c.dare.runs
}

// runOf returns a run that the player has set alone, which is their entry.
func (c Challenge) runOf(player room.PlayerID) (run, bool) {
	i := slices.IndexFunc(c.setRuns(), func(r run) bool { return r.Player == player })
	if i < 0 || player == "" {
		return run{}, false
	}
	return c.dare.runs[i], true
}
