package archive

import (
	"cmp"
	"encoding/json"
	"slices"

	"lianlian/room"
)

// A PackRound is a replay, read for what was done with the entries of its pack.
type PackRound struct {
	Pack  string // its id, if there was one
	Tiles []int  // from id 1, twice the number of each tile's entry, and one more for its second side

	file replayFile
}

// A Taker is a player, with what they took in order of time, and then what they only mismatched.
type Taker struct {
	Name  string
	Takes []Take
}

// A Take is what one player did with one entry.
type Take struct {
	Entry      int
	At, Took   int64 // in milliseconds, from the deal and from the board's last pair; 0 if they didn't take it
	Mismatched bool

	player room.PlayerID
}

// ReadPackRound reads a gzipped replay.
func ReadPackRound(zipped []byte) (r PackRound, err error) {
	if r.file, err = readReplay(zipped); err != nil || r.file.Room.Faces == nil {
		return r, err
	}
	err = json.Unmarshal(r.file.Room.Faces, &r)
	return r, err
}

// Takers returns every player, in the order of the standings. The entries are the pack's.
func (r PackRound) Takers(entries [][2]string) (takers []Taker) {
	taken := r.taken(entries)
	for _, st := range r.file.Events[len(r.file.Events)-1].Standings {
		own := slices.DeleteFunc(slices.Clone(taken), func(t Take) bool { return t.player != st.Player })
		for _, entry := range st.Missed {
			if !includes(own, entry) {
				own = append(own, Take{Entry: entry})
			}
		}
		for i, t := range own {
			own[i].Mismatched = slices.Contains(st.Missed, t.Entry)
		}
		takers = append(takers, Taker{st.Name, own})
	}
	return takers
}

func (r PackRound) taken(entries [][2]string) (takes []Take) {
	byBoard := map[room.PlayerID][]Take{}
	for _, e := range r.file.Events {
		switch e.Type {
		case "credited": // which follows its pair directly
			takes[len(takes)-1].player = e.To
		case "matched":
			var board room.PlayerID
			if r.file.Room.OwnBoards {
				board = e.Player
			}
			earlier := byBoard[board]
			t := Take{player: e.Player, Entry: entryOf(r.Tiles[e.A-1], r.Tiles[e.B-1], entries, earlier), At: max(e.At, 1)}
			t.Took = t.At
			if len(earlier) > 0 {
				t.Took = max(t.At-earlier[len(earlier)-1].At, 1)
			}
			takes, byBoard[board] = append(takes, t), append(earlier, t)
		}
	}
	return takes
}

// entryOf says which entry a pair stands for, since entries that share a side pair with each other.
// It is the one that reads as the two tiles do, or else one that hasn't gone from the board yet.
func entryOf(a, b int, entries [][2]string, earlier []Take) int {
	var shown [2]string
	for _, tile := range []int{a, b} {
		shown[tile%2] = entries[tile/2][tile%2]
	}
	doubt := func(entry int) int {
		switch {
		case entries[entry] == shown:
			return 0
		case !includes(earlier, entry):
			return 1
		}
		return 2
	}
	return slices.MinFunc([]int{a / 2, b / 2}, func(p, q int) int { return cmp.Compare(doubt(p), doubt(q)) })
}

func includes(takes []Take, entry int) bool {
	return slices.ContainsFunc(takes, func(t Take) bool { return t.Entry == entry })
}
