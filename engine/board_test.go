package engine

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestNewBoardRefusesABadLayout(t *testing.T) {
	tests := []struct {
		layout Layout
		want   string
	}{
		{Layout{0, 4, nil}, "must each be 1 to 1000"},
		{Layout{4, largestSide + 1, nil}, "must each be 1 to 1000"},
		{Layout{2, 2, []Tile{{0, 1, Cell{1, 1}}}}, "not between 1 and 4"},
		{Layout{2, 2, []Tile{{5, 1, Cell{1, 1}}}}, "not between 1 and 4"},
		{Layout{2, 2, []Tile{{1, 1, Cell{1, 1}}, {1, 1, Cell{1, 2}}}}, "two tiles have id 1"},
		{Layout{2, 2, []Tile{{1, 1, Cell{1, 2}}, {2, 1, Cell{1, 2}}}}, "two tiles are at (1,2)"},
		{Layout{2, 2, []Tile{{1, 0, Cell{1, 1}}}}, "has no kind"},
		{Layout{2, 2, []Tile{{1, 1, Cell{0, 1}}}}, "off the 2x2 board"},
		{Layout{2, 2, []Tile{{1, 1, Cell{1, 3}}}}, "off the 2x2 board"},
	}
	for _, tt := range tests {
		if _, err := NewBoard(tt.layout, true); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%v: got %v, want %q", tt.layout, err, tt.want)
		}
	}
}

func TestLayoutIsInReadingOrderWhateverTheIDs(t *testing.T) {
	first, second := Tile{6, math.MinInt64, Cell{1, 3}}, Tile{2, math.MaxInt64, Cell{2, 1}}
	got := mustBoard(t, Layout{2, 3, []Tile{second, first}}, false).Layout()
	if want := (Layout{2, 3, []Tile{first, second}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestConnectSaysWhyNot(t *testing.T) {
	b := mustParse(t, `
		1 2 3 4
		0 0 0 0
		0 0 0 0
		2 4 3 1`, true)
	if err := b.Remove(3, 7); err != nil {
		t.Fatal(err)
	}
	tests := []struct {
		name string
		a, c TileID
		want error
	}{
		{"one kind, and a line", 1, 8, nil},
		{"two kinds, though in plain sight", 1, 5, ErrDifferentKinds},
		{"one tile twice", 1, 1, ErrSameTile},
		{"a removed pair", 3, 7, ErrGone},
		{"a removed tile", 1, 7, ErrGone},
		{"an id that no tile had", 9, 1, ErrGone},
		{"id zero", 0, 1, ErrGone},
		{"a negative id", 1, math.MinInt, ErrGone},
		{"a huge id", math.MaxInt, 1, ErrGone},
	}
	for _, tt := range tests {
		if _, err := b.Connect(tt.a, tt.c); !errors.Is(err, tt.want) {
			t.Errorf("%s: got %v, want %v", tt.name, err, tt.want)
		}
	}
}

func TestRemoveChecksOnlyThatBothTilesAreThere(t *testing.T) {
	b := mustParse(t, `1 2 1 2`, false)
	steps := []struct {
		a, c  TileID
		err   error
		after string
	}{
		{1, 1, ErrSameTile, "1 2 1 2"},
		{1, 99, ErrGone, "1 2 1 2"},
		{1, 3, nil, "0 2 0 2"},
		{2, 3, ErrGone, "0 2 0 2"},
	}
	for _, s := range steps {
		err := b.Remove(s.a, s.c)
		if got := textOf(b.Layout()); !errors.Is(err, s.err) || got != s.after {
			t.Fatalf("removing %d and %d: got %q, %v; want %q, %v", s.a, s.c, got, err, s.after, s.err)
		}
	}
}

func TestACloneIsPlayedApart(t *testing.T) {
	b := mustParse(t, `1 2 2 1`, false)
	clone := b.Clone()
	if err := clone.Remove(2, 3); err != nil {
		t.Fatal(err)
	}
	if _, err := clone.Connect(1, 4); err != nil || clone.Len() != 2 {
		t.Errorf("the clone has %d tiles, and its outer pair gives %v", clone.Len(), err)
	}
	if _, err := b.Connect(1, 4); !errors.Is(err, ErrNoPath) || b.Len() != 4 {
		t.Errorf("the original has %d tiles, and its outer pair gives %v", b.Len(), err)
	}
}

func TestStuck(t *testing.T) {
	for board, want := range map[string]bool{
		"1 2 \n 2 1": true,
		"1 1 \n 2 2": false,
		"1 0 \n 0 0": true,
		"0 0 \n 0 0": false,
	} {
		if got := mustParse(t, board, true).Stuck(); got != want {
			t.Errorf("got %v for\n%s", got, board)
		}
	}
}

func TestOpenPairsAgreeWithThePlainSearchThroughAGame(t *testing.T) {
	rng := newRand(6)
	for round := range 40 {
		ring := round%2 == 0
		b := mustBoard(t, randomLayout(rng, 5, 8, 0.9, 6), ring)
		for {
			l := b.Layout()
			got, want := slices.Collect(b.OpenPairs()), newPlainBoard(l, ring).openPairs(l.Tiles)
			missing := slices.ContainsFunc(want, func(p [2]Tile) bool { return !slices.Contains(got, Pair{p[0].ID, p[1].ID}) })
			if missing || len(got) != len(want) {
				t.Fatalf("ring %v: got %v, want %v, on\n%s", ring, got, want, textOf(l))
			}
			if len(got) == 0 {
				break
			}
			p := got[rng.IntN(len(got))]
			if err := b.Remove(p.A, p.B); err != nil {
				t.Fatal(err)
			}
		}
	}
}
