package archive

import (
	"cmp"
	"encoding/json"
	"slices"

	"lianlian/room"
)

// A Take is what one player did with one entry of a pack.
type Take struct {
	Name       string
	Entry      int
	At, Took   int64 // in milliseconds, from the deal and from the board's last pair; 0 if they didn't take it
	Mismatched bool

	player room.PlayerID
}

// Takes returns the id of the pack that a gzipped replay was played with, if any, and who took
// or mismatched what. They are in the order of the standings, and then of time.
func Takes(zipped []byte) (pack string, takes []Take, err error) {
	file, err := readReplay(zipped)
	if err != nil || file.Room.Faces == nil {
		return "", nil, err
	}
	var faces struct {
		Pack  string
		Tiles []int
	}
	if err := json.Unmarshal(file.Room.Faces, &faces); err != nil {
		return "", nil, err
	}
	taken := file.taken(faces.Tiles)
	for _, st := range file.Events[len(file.Events)-1].Standings {
		own := slices.DeleteFunc(slices.Clone(taken), func(t Take) bool { return t.player != st.Player })
		for _, entry := range st.Missed {
			if !slices.ContainsFunc(own, func(t Take) bool { return t.Entry == entry }) {
				own = append(own, Take{Entry: entry})
			}
		}
		for _, t := range own {
			t.Name, t.Mismatched = st.Name, slices.Contains(st.Missed, t.Entry)
			takes = append(takes, t)
		}
	}
	return faces.Pack, takes, nil
}

func (f replayFile) taken(faces []int) (takes []Take) {
	lastOn := map[room.PlayerID]int64{}
	for _, e := range f.Events {
		switch e.Type {
		case "credited": // which follows its pair directly
			takes[len(takes)-1].player = e.To
		case "matched":
			var board room.PlayerID
			if f.Room.OwnBoards {
				board = e.Player
			}
			// Of two entries that share an answer, it is the one whose first face was taken.
			face := slices.MinFunc([]int{faces[e.A-1], faces[e.B-1]}, func(a, b int) int { return cmp.Compare(a%2, b%2) })
			takes = append(takes, Take{player: e.Player, Entry: face / 2, At: max(e.At, 1), Took: max(e.At-lastOn[board], 1)})
			lastOn[board] = e.At
		}
	}
	return takes
}
