package quota

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// An Allowance is something that an address may use only so fast.
type Allowance int

// The allowances.
const (
	Pages        Allowance = iota // and the client's files
	Requests                      // to the API, and for sockets
	Commands                      // on all of its sockets together
	NewRooms                      // whose number the store limits too
	NewClubs                      // which take their space for a year
	NewCreations                  // packs and maps, the same
	Work                          // in microseconds
	Logged                        // bytes of events
	WrongCodes                    // each a guess at someone's room
	Reports                       // to the admin
	SignIns                       // to the admin page
	allowances
)

var rates = [allowances]struct {
	perSecond rate.Limit
	burst     int
}{
	Pages:        {200, 10_000},
	Requests:     {100, 4000},
	Commands:     {2000, 20_000},
	NewRooms:     {1, 1000},
	NewClubs:     {1.0 / 3600, 50},
	NewCreations: {1.0 / 60, 300},
	Work:         {250_000, 5_000_000},
	Logged:       {256 << 10, 8 << 20},
	WrongCodes:   {0.1, 100},
	Reports:      {1.0 / 600, 20},
	SignIns:      {1.0 / 60, 10},
}

// A Holding is something that an address may have only so much of at once.
type Holding int

// The holdings.
const (
	Sockets Holding = iota
	Connections
	Unanswered // bytes of requests
	waiting    // requests, for their turn or in it
	Loaded     // bytes of the rooms that its sockets keep in memory, as they are stored
	holdings
)

const (
	// connectionsPerSocket allows for the six that a browser opens to load a page.
	connectionsPerSocket = 8

	maxLoaded = 10 << 20 // which is up to 80 MB of heap

	// These bound the memory of requests.
	maxAnswering  = 64
	maxWaiting    = 1000
	maxUnanswered = 3 << 20

	maxKnownCodes = 512
)

// An Account is what one address has used. A nil Account allows everything.
type Account struct {
	left      [allowances]*rate.Limiter
	most      [holdings]int
	working   chan struct{} // has a place for each core that the address may use at once
	answering chan struct{}

	mu    sync.Mutex
	held  [holdings]int
	known map[string]struct{} // codes that the address has already tried, right or wrong
}

func newAccount(sockets int) *Account {
	scale := (sockets + DefaultSockets - 1) / DefaultSockets
	a := &Account{
		most: [holdings]int{
			Sockets: sockets, Connections: sockets * connectionsPerSocket,
			Unanswered: maxUnanswered * scale, waiting: maxWaiting * scale, Loaded: maxLoaded * scale,
		},
		working:   make(chan struct{}, scale),
		answering: make(chan struct{}, maxAnswering*scale),
		known:     map[string]struct{}{},
	}
	for what, r := range rates {
		a.left[what] = rate.NewLimiter(r.perSecond*rate.Limit(scale), r.burst*scale)
	}
	return a
}

// Spend uses up one of an allowance, if there is one left.
func (a *Account) Spend(what Allowance) bool { return a == nil || a.left[what].Allow() }

// Has reports whether any of an allowance is left. It goes with Charge, for what has
// a cost that is known only afterwards.
func (a *Account) Has(what Allowance) bool { return a == nil || a.left[what].Tokens() >= 1 }

// Charge uses up so much of an allowance, and leaves a debt if there is less.
func (a *Account) Charge(what Allowance, amount int) {
	if a != nil {
		a.left[what].ReserveN(time.Now(), min(amount, a.left[what].Burst()))
	}
}

// Wait returns how long it will be until the address has any of an allowance.
func (a *Account) Wait(what Allowance) time.Duration {
	if a == nil {
		return 0
	}
	left := a.left[what]
	return time.Duration(max(0, 1-left.Tokens()) / float64(left.Limit()) * float64(time.Second))
}

// InTurn runs work, which must wait for nothing, once no other of the address's is running.
// So even a burst of it leaves the other cores free.
func (a *Account) InTurn(work func()) {
	if a != nil {
		a.working <- struct{}{}
		defer func() { <-a.working }()
	}
	work()
}

// Answer runs answer once few enough of the address's requests are being answered. It reports
// false instead if too many are waiting, or ctx ends first.
func (a *Account) Answer(ctx context.Context, answer func()) bool {
	if !a.Hold(waiting) {
		return false
	}
	defer a.Adjust(waiting, -1)
	if a != nil {
		select {
		case a.answering <- struct{}{}:
			defer func() { <-a.answering }()
		case <-ctx.Done():
			return false
		}
	}
	answer()
	return true
}

// Hold takes one more of a holding, if the address may.
func (a *Account) Hold(what Holding) bool {
	return a.with(func() bool {
		if a.held[what] >= a.most[what] {
			return false
		}
		a.held[what]++
		return true
	})
}

// Adjust changes a holding, whatever its limit. With -1 it undoes a Hold.
func (a *Account) Adjust(what Holding, by int) {
	a.with(func() bool { a.held[what] += by; return true })
}

// Within reports whether a holding is within its limit.
func (a *Account) Within(what Holding) bool {
	return a.with(func() bool { return a.held[what] <= a.most[what] })
}

// MayTry reports whether the address may learn if a room exists. One that has
// guessed too often may not, even if this guess is right. But it keeps the rooms
// that it knows, so a guesser in an office doesn't end their colleagues' games.
func (a *Account) MayTry(code string) bool {
	return a.with(func() bool {
		_, known := a.known[code]
		return known || a.Has(WrongCodes)
	})
}

// Tried records what the address has learnt of a code. A wrong one counts once,
// however many people open the same dead link.
func (a *Account) Tried(code string, right bool) {
	a.with(func() bool {
		if _, known := a.known[code]; known {
			return true
		}
		if !right {
			a.Charge(WrongCodes, 1) // guesses made all at once leave a debt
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

func (a *Account) with(use func() bool) bool {
	if a == nil {
		return true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return use()
}

func (a *Account) idle() bool { return a.with(func() bool { return a.held == [holdings]int{} }) }

func (a *Account) rested() bool {
	for _, left := range a.left {
		if left.Tokens() < float64(left.Burst()) {
			return false
		}
	}
	return true
}
