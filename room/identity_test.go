package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestIdentify(t *testing.T) {
	// Stored rooms hold these ids, so the hash can never change.
	if id, err := Identify("0123456789abcdefghijkl"); id != "pJllLosc-vBcgR_Iw" || err != nil {
		t.Errorf("Identify = %q, %v", id, err)
	}
	for length, ok := range map[int]bool{0: false, 21: false, 22: true, 128: true, 129: false} {
		if _, err := Identify(strings.Repeat("x", length)); (err == nil) != ok {
			t.Errorf("a token of %d characters gave %v", length, err)
		}
	}
}

func TestCodes(t *testing.T) {
	for seed := range uint64(1000) {
		code := NewCode(seed * 0x9e3779b97f4a7c15)
		if got, ok := ParseCode(strings.ToLower(code)); !ok || got != code || strings.ContainsAny(code, "0O1IL") {
			t.Fatalf("the code %q parses as %q, %v", code, got, ok)
		}
	}
	for _, text := range []string{"", "K7QM2", "K7QM2XX", "K7Q 2X", "K7}M2X", "K70M2X"} {
		if _, ok := ParseCode(text); ok {
			t.Errorf("%q is taken for a code", text)
		}
	}
}

func TestNoTwoPeopleGoByOneName(t *testing.T) {
	tb := roomtest.New(t, "")
	long := strings.Repeat("👩‍👩‍👧", 24)
	for _, arrival := range []struct {
		who        game.PlayerID
		asks, gets string
	}{
		{"a", "Kai", "Kai"},
		{"b", "Kai", "Kai (2)"},
		{"c", "KAI", "KAI (3)"},
		{"b", "Momo", "Momo"},
		{"c", "KAI", "KAI (3)"}, // after a reload, though 2 is free
		{"a", "Kai", "Kai"},
		{"d", long, long},
		{"e", long, strings.Repeat("👩‍👩‍👧", 20) + " (2)"},
	} {
		tb.Expect(game.Join{Player: arrival.who, Name: arrival.asks}, map[bool]string{true: "joined hosted", false: "joined"}[tb.Host == ""])
		if got := tb.Seat(arrival.who).Name; got != arrival.gets {
			t.Errorf("%s asked for %q and got %q, want %q", arrival.who, arrival.asks, got, arrival.gets)
		}
	}
	tb.Expect(game.Rename{Player: "d", Name: "kai"}, "renamed")
	tb.Expect(game.Rename{Player: "d", Name: "kai"}, "")
	tb.Expect(game.Rename{Player: "e", Name: "Ed"}, "renamed")
	tb.Expect(bot.AddBot{Player: "a", Level: "easy"}, "joined")
	tb.ExpectPlayers("Kai:0/0 Momo:0/0 KAI (3):0/0 kai (2):0/0 Ed:0/0 Momo (2):0/0")
}

func TestAFullRoomKeepsWhoeverHasAWinInTheSeries(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1", `"series":2`))
	for i := range 64 {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	tb.Start()
	tb.Take("p9")
	tb.Leave("p9")
	tb.Wait(time.Hour)
	tb.Expect(tb.JoinOf("late"), "room_full")
}
