package room

import (
	"bytes"
	"reflect"
	"testing"

	"lianlian/engine"
)

func FuzzMatchedAgreesWithEncodingJSON(f *testing.F) {
	f.Add("pX_1-z", 12, int64(0), uint8(0))
	f.Add("<好>\"\\\n\xff\u2028&\x7f", -7, int64(1_800_000_000_000), uint8(5))
	f.Fuzz(func(t *testing.T, player string, n int, at int64, parts uint8) {
		fact := matched{Player: PlayerID(player), pair: pair{engine.TileID(n), 3}, Streak: n + 1, WaitUntil: Time(at), OwnTime: 9, Redos: n % 3, Moved: []engine.Fall{}}
		want := struct {
			Type   string `json:"type"`
			Seq    uint64 `json:"seq"`
			At     int64  `json:"at"`
			Player string `json:"player"`
			pair
			Path      [][2]int      `json:"path"`
			Moved     []engine.Fall `json:"moved,omitempty"`
			Streak    int           `json:"streak"`
			WaitUntil int64         `json:"waitUntil,omitzero"`
			Redos     int           `json:"redos,omitzero"`
		}{"matched", 42, at, player, fact.pair, nil, nil, fact.Streak, at, fact.Redos}
		for i := range 2 + int(parts)%3 {
			fact.Path[i], want.Path = engine.Cell{Row: n, Col: i + 1}, append(want.Path, [2]int{n, i + 1})
		}
		for i := range int(parts) {
			fact.Moved = append(fact.Moved, engine.Fall{ID: engine.TileID(i), Cell: engine.Cell{Row: n, Col: -i}})
		}
		want.Moved = fact.Moved

		e := Event{42, Time(at), fact}
		if got := e.Message(); !bytes.Equal(got, mustMarshal(want)) {
			t.Errorf("got\n%s\nwant\n%s", got, mustMarshal(want))
		}
		if back, err := DecodeEvents(EncodeEvents([]Event{e})); err != nil || !reflect.DeepEqual(back, []Event{e}) {
			t.Errorf("%v was stored, and read back as %v, %v", e, back, err)
		}
	})
}

func FuzzBoardsAgreeWithEncodingJSON(f *testing.F) {
	f.Add(". .", true)
	f.Add("1 . -9223372036854775808\n. 300 9223372036854775807", false)
	f.Fuzz(func(t *testing.T, text string, ring bool) {
		l, err := engine.ParseLayout(text, maxSide)
		if err != nil {
			return
		}
		b, err := newBoard(l, physics{ring, "left"})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := b.appendField(nil), `,"board":`+string(mustMarshal(b.Layout())); string(got) != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
		if back := new(board); unmarshalStrictly(mustMarshal(b), back) != nil || !reflect.DeepEqual(back, b) {
			t.Errorf("%v was stored, and read back as %v", b, back)
		}
	})
}
