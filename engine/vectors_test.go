package engine

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite "+vectorFile+" from the plain search")

// vectorFile holds the paths that every implementation of the rule must find,
// the browser's included.
const vectorFile = "testdata/paths.json"

type vector struct {
	Name  string   `json:"name"`
	Ring  bool     `json:"ring"`
	Board []string `json:"board"`
	From  [2]int   `json:"from"`
	To    [2]int   `json:"to"`
	Path  [][2]int `json:"path"`
}

func TestConnectPassesTheSharedVectors(t *testing.T) {
	if *update {
		writeVectors(t)
	}
	data, err := os.ReadFile(vectorFile)
	if err != nil {
		t.Fatal(err)
	}
	var vectors []vector
	if err := json.Unmarshal(data, &vectors); err != nil || len(vectors) == 0 {
		t.Fatalf("%d vectors: %v", len(vectors), err)
	}
	for _, v := range vectors {
		b := mustParse(t, strings.Join(v.Board, "\n"), v.Ring)
		path, _ := b.Connect(tileAt(b, Cell{v.From[0], v.From[1]}), tileAt(b, Cell{v.To[0], v.To[1]}))
		if got := coordinates(path.Cells()); !slices.Equal(got, v.Path) {
			t.Errorf("%s: got %v, want %v", v.Name, got, v.Path)
		}
	}
}

func writeVectors(t *testing.T) {
	t.Helper()
	var lines [][]byte
	add := func(name string, l Layout, ring bool, from, to Cell) {
		ends, path := coordinates([]Cell{from, to}), newPlainBoard(l, ring).bestPath(from, to)
		line, err := json.Marshal(vector{name, ring, rowsOf(l), ends[0], ends[1], coordinates(path)})
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	for _, tt := range pathTests {
		add(tt.name, mustParse(t, tt.board, tt.ring).Layout(), tt.ring, tt.from, tt.to)
	}

	// Left to chance, nearly all would be blocked or easy.
	wanted := map[string]int{
		"no path": 40, "straight": 15, "one turn": 20, "one turn, tied": 20, "two turns": 50, "two turns, tied": 55,
	}
	for rng := newRand(5); len(wanted) > 0; {
		l, ring := randomLayout(rng, 2+rng.IntN(6), 2+rng.IntN(8), 0.15+0.6*rng.Float64(), 3), rng.IntN(2) == 0
		if len(l.Tiles) < 2 {
			continue
		}
		from, to := twoTiles(rng, l)
		class := classify(newPlainBoard(l, ring).allPaths(from.Cell, to.Cell))
		if from.Kind != to.Kind || wanted[class] == 0 {
			continue
		}
		add(fmt.Sprintf("seeded %d: %s", len(lines)-len(pathTests)+1, class), l, ring, from.Cell, to.Cell)
		if wanted[class]--; wanted[class] == 0 {
			delete(wanted, class)
		}
	}

	data := fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n")))
	if err := os.WriteFile(vectorFile, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func classify(paths [][]Cell) string {
	if len(paths) == 0 {
		return "no path"
	}
	best := paths[0]
	class := []string{"straight", "one turn", "two turns"}[len(best)-2]
	if len(paths) > 1 && len(paths[1]) == len(best) && plainLength(paths[1]) == plainLength(best) {
		class += ", tied"
	}
	return class
}

func coordinates(cells []Cell) (pairs [][2]int) {
	for _, c := range cells {
		pairs = append(pairs, [2]int{c.Row, c.Col})
	}
	return pairs
}
