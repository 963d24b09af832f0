package game

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"lianlian/engine"
)

// A pack is a list of entries, each with two faces. A room keeps none of its words or pictures, so
// that to delete a pack is to delete them everywhere. Clients fetch them by its id.

// A Face is what one tile of an entry shows.
type Face struct {
	Text    string
	Picture string // anything that is the same only for the same picture
}

// A Pack is all that the dealer needs to know of one.
type Pack struct {
	ID      string `json:"id"`
	Entries int    `json:"entries"`
	Words   bool   `json:"words,omitzero"`
	Across  int    `json:"across"` // how many of its tiles fit across a phone

	// Alike leads from an entry to an earlier one that has the same face on the same side, as 2×6 has
	// the 12 of 3×4. Their tiles are of one kind, since nobody could tell which 12 was whose.
	Alike map[int]int `json:"alike,omitempty"`
}

// mostPairs is how many fit on a phone, by how many tiles go across it. Pictures go six across.
var mostPairs = map[int]int{2: 8, 3: 12, 4: 20, 6: 36}

// NewPack measures a pack's entries.
func NewPack(id string, entries [][2]Face) *Pack {
	p := &Pack{ID: id, Entries: len(entries), Across: 6, Alike: map[int]int{}}
	firstWith := [2]map[Face]int{{}, {}} // by side, since their tiles differ in colour
	for entry, faces := range entries {
		for side, face := range faces {
			if face.Text != "" {
				p.Words, p.Across = true, min(p.Across, tilesAcross(face.Text))
			}
			face.Text = norm.NFC.String(face.Text)
			if other, shown := firstWith[side][face]; !shown {
				firstWith[side][face] = entry
			} else if a, b := p.firstAlike(entry), p.firstAlike(other); a != b {
				p.Alike[max(a, b)] = min(a, b)
			}
		}
	}
	return p
}

// tilesAcross goes by the width of a terminal's cells, in which a Chinese character is two.
func tilesAcross(text string) int {
	longestWord := 0
	for rest, state := text, -1; rest != ""; {
		var word string
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		longestWord = max(longestWord, uniseg.StringWidth(strings.TrimSpace(word)))
	}
	switch width := uniseg.StringWidth(text); {
	case longestWord <= 10 && width <= 20:
		return 4
	case longestWord <= 15 && width <= 44:
		return 3
	}
	return 2
}

func (p *Pack) firstAlike(entry int) int {
	for earlier, has := p.Alike[entry]; has; earlier, has = p.Alike[entry] {
		entry = earlier
	}
	return entry
}

// fit returns the board for so many entries. If they need several parts, those are of one size.
func (p *Pack) fit(entries int) engine.Outline {
	pairs := divideUp(entries, divideUp(entries, mostPairs[p.Across]))
	if !p.Words {
		const enough = 24
		pairs = max(pairs, min(2*pairs, enough)) // four of each picture, as of our own
	}
	return engine.Rectangle(max(minSide, min(p.Across, int(math.Sqrt(float64(2*pairs))))), pairs)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

func (s *Settings) setEntries(value []byte) error {
	var entries []int
	if err := read(value, &entries, "a list of whole numbers"); err != nil {
		return err
	}
	slices.Sort(entries)
	switch entries = slices.Compact(entries); {
	case len(entries) == 0:
		entries = nil
	case s.PackPlan == nil:
		return fmt.Errorf("needs the setting %q", "pack")
	case len(entries) < 2 || entries[0] < 0 || entries[len(entries)-1] >= s.PackPlan.Entries:
		return fmt.Errorf("must have at least two of the numbers from 0 to %d", s.PackPlan.Entries-1)
	}
	s.Entries = entries
	return nil
}

// entries returns those of the pack that are in play.
func (s Settings) entries() []int {
	if s.Entries != nil {
		return s.Entries
	}
	all := make([]int, s.PackPlan.Entries)
	for i := range all {
		all[i] = i
	}
	return all
}

// Faces say what the tiles of a deal show.
type Faces struct {
	Pack string `json:"pack"` // its id
	Wide bool   `json:"wide,omitzero"`

	// Tiles has, for the ids from 1, twice the number of the tile's entry, and one more for its second face.
	Tiles []int `json:"tiles"`

	// Part counts from 1. Both go by boards of this one's size.
	Part  int `json:"part"`
	Parts int `json:"parts"`

	Next int `json:"next,omitzero"` // the entry with which the next part begins
}

func (f *Faces) entriesOf(p Pair) []int {
	return slices.Compact([]int{f.Tiles[p.A-1] / 2, f.Tiles[p.B-1] / 2})
}

// dress gives each kind of a deal an entry from the pack's next part. The last part is filled up from the first.
func (s Settings) dress(dealt *Board, seed uint64) (*Board, *Faces, error) {
	random, entries, groups := rand.New(rand.NewPCG(seed, 1)), s.entries(), dealt.byKind()
	size := len(groups)
	first, _ := slices.BinarySearch(entries, s.NextEntry)
	if first == len(entries) || size >= len(entries) {
		first = 0
	}
	before, left := divideUp(first, size), divideUp(len(entries)-first, size)
	faces := &Faces{Pack: s.Pack, Wide: s.Wide, Tiles: make([]int, dealt.Len()), Part: before + 1, Parts: before + left}
	if left > 1 {
		faces.Next = entries[first+size]
	}

	layout := dealt.Layout()
	for i, group := range random.Perm(size) {
		entry, side := entries[(first+i)%len(entries)], random.IntN(2)
		for j, t := range groups[group] {
			faces.Tiles[t.ID-1] = 2*entry + (side+j)%2
			layout.Tiles[t.ID-1].Kind = engine.Kind(s.PackPlan.firstAlike(entry) + 1)
		}
	}
	dressed, err := NewBoard(layout, dealt.Physics)
	return dressed, faces, err
}
