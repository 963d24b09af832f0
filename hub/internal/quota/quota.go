// Package quota keeps one address from using up an instance. It knows nothing of
// HTTP, nor of how an address is learnt.
//
// Every allowance is well above what a party of 300 behind one address needs.
package quota

import (
	"net/netip"
	"sync"
	"time"
)

// DefaultSockets is as many as the allowances are meant for: a few classes behind
// a school's address.
const DefaultSockets = 400

const (
	maxAccounts = 50_000 // which bounds the table's memory
	sweepPeriod = time.Minute
)

// A Table has an account for each address that has lately used any of its quota.
// A nil Table allows everything.
type Table struct {
	sockets int

	mu       sync.Mutex
	accounts map[netip.Prefix]*Account
	sweptAt  time.Time
}

// NewTable returns a table that lets each address hold so many sockets. Above
// [DefaultSockets], its allowances grow in step.
func NewTable(sockets int) *Table {
	return &Table{sockets: sockets, accounts: map[netip.Prefix]*Account{}}
}

// Of returns an address's account. It stays theirs for as long as it holds anything.
func (t *Table) Of(who netip.Addr) *Account {
	if t == nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	key := NetworkOf(who)
	a := t.accounts[key]
	if a == nil {
		t.makeSpace()
		a = newAccount(t.sockets)
		t.accounts[key] = a
	}
	return a
}

// NetworkOf treats an IPv6 /64 as one address, since each household has a whole one.
func NetworkOf(who netip.Addr) netip.Prefix {
	who = who.Unmap()
	network, _ := who.Prefix(min(who.BitLen(), 64)) // that length is always in range
	return network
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
