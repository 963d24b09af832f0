package sqlite

import (
	"fmt"
	"sync"
	"testing"

	"lianlian/room/store"
)

// BenchmarkAppend has a thousand rooms in full swing, a few of which append at a time.
func BenchmarkAppend(b *testing.B) {
	const rooms, atOnce, perRound = 1000, 10, 58
	d, err := Open(b.Context(), b.TempDir(), store.Retention{})
	if err != nil {
		b.Fatal(err)
	}
	defer d.Close()
	heads, pair, deal, state := make([]store.Head, rooms), make([]byte, 190), make([]byte, 4200), make([]byte, 13_000)
	play := func(writers, appends int) {
		var writing sync.WaitGroup
		for writer := range writers {
			writing.Go(func() {
				for i := writer; i < appends; i += writers {
					room := i % rooms
					code, data, checkpoint := fmt.Sprint(room*7919%rooms), pair, []byte(nil)
					if heads[room] == (store.Head{}) {
						heads[room], _ = first.Head, d.Create(b.Context(), code, first)
					}
					if (heads[room].Seq+uint64(room))%perRound == 0 {
						data, checkpoint = deal, state
					}
					e := store.NewEntry(heads[room], heads[room].Seq+1, data)
					if err := d.Append(b.Context(), code, e, checkpoint); err != nil {
						b.Error(err)
						return
					}
					heads[room] = e.Head
				}
			})
		}
		writing.Wait()
	}
	play(200, rooms*(store.Lookback+perRound)) // until logs are being cut
	b.ResetTimer()
	play(atOnce, b.N)
}
