package engine_test

import (
	"fmt"
	"log"

	"lianlian/engine"
)

// Tiles are numbered in reading order, so the two of kind 1 are tiles 1 and 3.
func Example() {
	const maxSide, ring = 30, true
	layout, err := engine.ParseLayout(`
		1 2 1
		3 3 2`, maxSide)
	if err != nil {
		log.Fatal(err)
	}
	board, err := engine.NewBoard(layout, ring)
	if err != nil {
		log.Fatal(err)
	}

	path, _ := board.Connect(1, 3)
	fmt.Println("round the outside:", path.Cells())

	_, err = board.Connect(1, 2)
	fmt.Println("no pair:", err)

	order, _ := board.Solve(1000)
	for _, pair := range order {
		_ = board.Remove(pair.A, pair.B)
	}
	fmt.Println(len(order), "pairs leave", board.Len(), "tiles")

	// Output:
	// round the outside: [{1 1} {0 1} {0 3} {1 3}]
	// no pair: the tiles are of different kinds
	// 3 pairs leave 0 tiles
}
