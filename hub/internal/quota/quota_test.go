package quota

import (
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room/store"
)

var ip = netip.MustParseAddr

func spendAll(t *Table, who string, what Allowance) (spent int) {
	for t.Spend(ip(who), what) {
		spent++
	}
	return spent
}

func TestWhoSharesAnAllowance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := NewTable(1)
		for _, test := range []struct {
			who  string
			want int
		}{
			{"203.0.113.1", 400},
			{"::ffff:203.0.113.1", 0},
			{"203.0.113.2", 400},
			{"2001:db8:0:1::1", 400},
			{"2001:db8:0:1:ffff::2", 0},
			{"2001:db8:0:2::1", 400},
		} {
			if got := spendAll(table, test.who, NewRooms); got != test.want {
				t.Errorf("%s made %d rooms, want %d", test.who, got, test.want)
			}
		}
		time.Sleep(time.Minute)
		if got := spendAll(table, "203.0.113.1", NewRooms); got != 2 {
			t.Errorf("a minute later it made %d more", got)
		}
	})
}

func TestASchoolGetsMoreOfEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if got := spendAll(NewTable(1000), "203.0.113.1", NewRooms); got != 1200 {
			t.Errorf("it made %d rooms", got)
		}
	})
}

func TestOneAddressCannotFillTheDefaultStore(t *testing.T) {
	kept, r := store.Retention{}.WithDefaults(), rates[NewRooms]
	if most := r.burst + int(kept.RoomTTL/r.every); most >= kept.MaxRooms {
		t.Errorf("one address can make %d of %d rooms", most, kept.MaxRooms)
	}
}

func TestGuessesMadeAtOnceAreAllPaidFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table, who := NewTable(1), ip("203.0.113.1")
		for guess := range 160 {
			table.Tried(who, fmt.Sprint(guess), false)
		}
		time.Sleep(10 * time.Minute)
		if table.MayTry(who, "NEXT") {
			t.Error("60 guesses over the allowance were forgiven within ten minutes")
		}
		time.Sleep(11 * time.Second)
		if !table.MayTry(who, "NEXT") {
			t.Error("they were never forgiven")
		}
	})
}

func TestTheTableStaysSmall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table, player := NewTable(1), ip("203.0.113.1")
		table.Hold(player, Sockets)
		for code := range 2 * maxKnownCodes {
			table.Tried(player, fmt.Sprint(code), true)
		}
		for who, i := ip("10.0.0.0"), 0; i < maxAccounts+100; who, i = who.Next(), i+1 {
			table.Spend(who, NewRooms)
		}
		if accounts, codes := len(table.accounts), len(table.accounts[networkOf(player)].known); accounts != maxAccounts || codes != maxKnownCodes {
			t.Errorf("it has %d accounts, and one knows %d codes", accounts, codes)
		}

		time.Sleep(sweepPeriod)
		table.Spend(ip("203.0.113.2"), Requests)
		if len(table.accounts) != 2 || table.Hold(player, Sockets) {
			t.Errorf("after a rest it has %d accounts, want the newest and the one with a socket", len(table.accounts))
		}
	})
}
