package engine

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the vectors in testdata from the plain board")

// These files hold what every implementation of the rules must find, the
// browser's included.
const (
	pathFile = "testdata/paths.json"
	fallFile = "testdata/falls.json"
)

func readVectors[V any](t *testing.T, file string) (vectors []V) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &vectors); err != nil || len(vectors) == 0 {
		t.Fatalf("%d vectors: %v", len(vectors), err)
	}
	return vectors
}

// writeVectors puts each on a line of its own, for the sake of diffs.
func writeVectors[V any](t *testing.T, file string, vectors []V) {
	t.Helper()
	var lines [][]byte
	for _, v := range vectors {
		line, err := json.Marshal(v)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	data := fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n")))
	if err := os.WriteFile(file, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

type pathVector struct {
	Name  string   `json:"name"`
	Ring  bool     `json:"ring"`
	Board []string `json:"board"`
	From  [2]int   `json:"from"`
	To    [2]int   `json:"to"`
	Path  [][2]int `json:"path"`
}

func TestConnectPassesTheSharedVectors(t *testing.T) {
	if *update {
		writePathVectors(t)
	}
	for _, v := range readVectors[pathVector](t, pathFile) {
		b := mustParse(t, strings.Join(v.Board, "\n"), v.Ring)
		path, _ := b.Connect(tileAt(b, Cell{v.From[0], v.From[1]}), tileAt(b, Cell{v.To[0], v.To[1]}))
		if got := coordinates(path.Cells()); !slices.Equal(got, v.Path) {
			t.Errorf("%s: got %v, want %v", v.Name, got, v.Path)
		}
	}
}

func writePathVectors(t *testing.T) {
	t.Helper()
	var vectors []pathVector
	add := func(name string, l Layout, ring bool, from, to Cell) {
		ends, path := coordinates([]Cell{from, to}), newPlainBoard(l, ring).bestPath(from, to)
		vectors = append(vectors, pathVector{name, ring, rowsOf(l), ends[0], ends[1], coordinates(path)})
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
		add(fmt.Sprintf("seeded %d: %s", len(vectors)-len(pathTests)+1, class), l, ring, from.Cell, to.Cell)
		if wanted[class]--; wanted[class] == 0 {
			delete(wanted, class)
		}
	}

	writeVectors(t, pathFile, vectors)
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

type fallVector struct {
	Name    string   `json:"name"`
	Gravity Gravity  `json:"gravity"`
	Before  [][]Kind `json:"before"`
	After   [][]Kind `json:"after"`
}

func TestFallsPassTheSharedVectors(t *testing.T) {
	if *update {
		writeFallVectors(t)
	}
	untested := Gravities()
	for _, v := range readVectors[fallVector](t, fallFile) {
		b := mustBoard(t, layoutFrom(v.Before), false).WithGravity(v.Gravity)
		mustFall(t, b)
		if got := newPlainBoard(b.Layout(), false).matrix(); !reflect.DeepEqual(got, v.After) {
			t.Errorf("%s: got %v, want %v", v.Name, got, v.After)
		}
		untested = slices.DeleteFunc(untested, func(g Gravity) bool { return g == v.Gravity })
	}
	if len(untested) > 0 {
		t.Errorf("no vectors for %v; run with -update", untested)
	}
}

func writeFallVectors(t *testing.T) {
	t.Helper()
	var vectors []fallVector
	for _, g := range Gravities() {
		rng := newRand(9) // every gravity gets the same boards
		for _, size := range [][2]int{{1, 5}, {5, 1}, {2, 2}, {3, 3}, {4, 6}, {5, 7}, {6, 5}, {7, 8}} {
			for _, percent := range []int{35, 75} {
				l := randomLayout(rng, size[0], size[1], float64(percent)/100, 1)
				plain := newPlainBoard(numbered(l), false)
				before := plain.matrix()
				plain.fall(g)
				name := fmt.Sprintf("%s on %dx%d, about %d%% full", g, l.Rows, l.Cols, percent)
				vectors = append(vectors, fallVector{name, g, before, plain.matrix()})
			}
		}
	}
	writeVectors(t, fallFile, vectors)
}
