package quota

import (
	"context"
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

var ip = netip.MustParseAddr

func spendAll(t *Table, who string, what Allowance) (spent int) {
	for t.Of(ip(who)).Spend(what) {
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
			{"203.0.113.1", 1000},
			{"::ffff:203.0.113.1", 0},
			{"203.0.113.2", 1000},
			{"2001:db8:0:1::1", 1000},
			{"2001:db8:0:1:ffff::2", 0},
			{"2001:db8:0:2::1", 1000},
		} {
			if got := spendAll(table, test.who, NewRooms); got != test.want {
				t.Errorf("%s made %d rooms, want %d", test.who, got, test.want)
			}
		}
		time.Sleep(time.Minute)
		if got := spendAll(table, "203.0.113.1", NewRooms); got != 60 {
			t.Errorf("a minute later it made %d more", got)
		}
	})
}

func TestASchoolGetsMoreOfEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if got := spendAll(NewTable(1000), "203.0.113.1", NewRooms); got != 3000 {
			t.Errorf("it made %d rooms", got)
		}
	})
}

func TestADebtLastsForAsLongAsWaitSays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAccount(1)
		for range 7 {
			a.Charge(Work, int(time.Second.Microseconds()))
		}
		wait := a.Wait(Work)
		time.Sleep(wait - time.Millisecond)
		early := a.Has(Work)
		if time.Sleep(2 * time.Millisecond); early || !a.Has(Work) || wait.Round(time.Second) != 8*time.Second {
			t.Errorf("2 s over was to take %v; it had time just before: %v, and just after: %v", wait, early, a.Has(Work))
		}
	})
}

func TestWorkAndAnswersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, began, done := newAccount(1), make(chan string, 200), make(chan struct{})
		defer close(done)
		for range 100 {
			go a.InTurn(func() { began <- "work"; <-done })
			go a.Answer(t.Context(), func() { began <- "answer"; <-done })
		}
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if len(began) != 1+maxAnswering || a.Answer(ctx, func() {}) {
			t.Errorf("%d began at once, or one more was answered", len(began))
		}
	})
}

func TestGuessesMadeAtOnceAreAllPaidFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAccount(1)
		for guess := range 160 {
			a.Tried(fmt.Sprint(guess), false)
		}
		time.Sleep(10 * time.Minute)
		if a.MayTry("NEXT") {
			t.Error("60 guesses over the allowance were forgiven within ten minutes")
		}
		time.Sleep(11 * time.Second)
		if !a.MayTry("NEXT") {
			t.Error("they were never forgiven")
		}
	})
}

func TestTheTableStaysSmall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table, player := NewTable(1), ip("203.0.113.1")
		table.Of(player).Hold(Sockets)
		for code := range 2 * maxKnownCodes {
			table.Of(player).Tried(fmt.Sprint(code), true)
		}
		for who, i := ip("10.0.0.0"), 0; i < maxAccounts+100; who, i = who.Next(), i+1 {
			table.Of(who).Spend(NewRooms)
		}
		if accounts, codes := len(table.accounts), len(table.Of(player).known); accounts != maxAccounts || codes != maxKnownCodes {
			t.Errorf("it has %d accounts, and one knows %d codes", accounts, codes)
		}

		time.Sleep(sweepPeriod)
		table.Of(ip("203.0.113.2")).Spend(Requests)
		if len(table.accounts) != 2 || table.Of(player).Hold(Sockets) {
			t.Errorf("after a rest it has %d accounts, want the newest and the one with a socket", len(table.accounts))
		}
	})
}
