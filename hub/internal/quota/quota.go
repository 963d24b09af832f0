// Package quota keeps one address from using up a server. It knows nothing of
// HTTP, nor of how an address is learnt.
//
// Every allowance is far above what an office behind one address needs.
package quota

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// An Allowance is something that an address may do only so often.
type Allowance int

// The allowances.
const (
	Requests   Allowance = iota // to the API, and for sockets
	Commands                    // on all of its sockets together
	NewRooms                    // too few to fill the default store in the 30 days that a solo game lasts
	Deals                       // which cost the most CPU of any command
	wrongCodes                  // each a guess at someone's room
	allowances
)

var rates = [allowances]struct {
	every time.Duration
	burst int
}{
	Requests:   {10 * time.Millisecond, 2000},
	Commands:   {500 * time.Microsecond, 20_000},
	NewRooms:   {30 * time.Second, 400},
	Deals:      {200 * time.Millisecond, 200},
	wrongCodes: {10 * time.Second, 100},
}

// DefaultSockets is as many as the rates above are meant for: a few classes behind
// a school's address.
const DefaultSockets = 400

// A Holding is something that an address may have only so many of at once.
type Holding int

// The holdings.
const (
	Sockets Holding = iota
	Connections
	holdings
)

const (
	// connectionsPerSocket allows for the six that a browser opens to load a page.
	connectionsPerSocket = 8

	// These two bound the table's memory.
	maxAccounts   = 50_000
	maxKnownCodes = 512

	sweepPeriod = time.Minute
)

// A Table has an account for each address that has lately used any of its quota.
// A nil Table allows everything.
type Table struct {
	most  [holdings]int
	scale int // of every allowance

	mu       sync.Mutex
	accounts map[netip.Prefix]*account
	sweptAt  time.Time
}

type account struct {
	left  [allowances]*rate.Limiter
	held  [holdings]int
	known map[string]struct{} // codes that the address has already tried, right or wrong
}

// NewTable returns a table that lets each address hold so many sockets. Above
// [DefaultSockets], its allowances grow in step.
func NewTable(sockets int) *Table {
	return &Table{
		most:     [holdings]int{Sockets: sockets, Connections: sockets * connectionsPerSocket},
		scale:    (sockets + DefaultSockets - 1) / DefaultSockets,
		accounts: map[netip.Prefix]*account{},
	}
}

// Spend uses up one of an allowance, if there is one left.
func (t *Table) Spend(who netip.Addr, what Allowance) bool {
	return t.with(who, func(a *account) bool { return a.left[what].Allow() })
}

// Has reports whether one of an allowance is left. It goes with Charge, for work
// that costs only if it turns out to be done.
func (t *Table) Has(who netip.Addr, what Allowance) bool {
	return t.with(who, func(a *account) bool { return a.left[what].Tokens() >= 1 })
}

// Charge uses up one of an allowance, and leaves a debt if there is none.
func (t *Table) Charge(who netip.Addr, what Allowance) {
	t.with(who, func(a *account) bool { return a.left[what].Reserve().OK() })
}

// Hold takes one more of a holding, if the address may. Release gives it back.
func (t *Table) Hold(who netip.Addr, what Holding) bool {
	return t.with(who, func(a *account) bool {
		if a.held[what] >= t.most[what] {
			return false
		}
		a.held[what]++
		return true
	})
}

// Release undoes a Hold that succeeded.
func (t *Table) Release(who netip.Addr, what Holding) {
	t.with(who, func(a *account) bool { a.held[what]--; return true })
}

// MayTry reports whether an address may learn if a room exists. One that has
// guessed too often may not, even if this guess is right. But it keeps the rooms
// that it knows, so a guesser in an office doesn't end their colleagues' games.
func (t *Table) MayTry(who netip.Addr, code string) bool {
	return t.with(who, func(a *account) bool {
		_, known := a.known[code]
		return known || a.left[wrongCodes].Tokens() >= 1
	})
}

// Tried records what an address has learnt of a code. A wrong one counts once,
// however many people open the same dead link.
func (t *Table) Tried(who netip.Addr, code string, right bool) {
	t.with(who, func(a *account) bool {
		if _, known := a.known[code]; known {
			return true
		}
		if !right {
			a.left[wrongCodes].Reserve() // guesses made all at once leave a debt
		}
		for forgotten := range a.known {
			if len(a.known) < maxKnownCodes {
				break
			}
			delete(a.known, forgotten)
		}
		a.known[code] = struct{}{}
		return true
	})
}

func (t *Table) with(who netip.Addr, use func(*account) bool) bool {
	if t == nil {
		return true
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	key := networkOf(who)
	a := t.accounts[key]
	if a == nil {
		t.makeSpace()
		a = t.newAccount()
		t.accounts[key] = a
	}
	return use(a)
}

// networkOf treats an IPv6 /64 as one address, since each household has a whole one.
func networkOf(who netip.Addr) netip.Prefix {
	who = who.Unmap()
	network, _ := who.Prefix(min(who.BitLen(), 64)) // that length is always in range
	return network
}

func (t *Table) newAccount() *account {
	a := &account{known: map[string]struct{}{}}
	for what, r := range rates {
		a.left[what] = rate.NewLimiter(rate.Every(r.every)*rate.Limit(t.scale), r.burst*t.scale)
	}
	return a
}

// makeSpace deletes the accounts whose allowances are whole. If the table is still
// full, it deletes one that holds nothing, whatever that has spent.
func (t *Table) makeSpace() {
	if time.Since(t.sweptAt) >= sweepPeriod {
		t.sweptAt = time.Now()
		for key, a := range t.accounts {
			if a.idle() && a.rested() {
				delete(t.accounts, key)
			}
		}
	}
	for key, a := range t.accounts {
		if len(t.accounts) < maxAccounts {
			break
		}
		if a.idle() {
			delete(t.accounts, key)
		}
	}
}

func (a *account) idle() bool { return a.held == [holdings]int{} }

func (a *account) rested() bool {
	for _, left := range a.left {
		if left.Tokens() < float64(left.Burst()) {
			return false
		}
	}
	return true
}
