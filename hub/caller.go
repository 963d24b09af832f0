package hub

import (
	"errors"
	"net/http"
	"net/netip"
	"time"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

// A caller is the address that a request or a command comes from, and that pays for it.
// The errors of its methods are refusals.
type caller struct {
	hub     *Hub
	address netip.Addr
	account *quota.Account
}

func (h *Hub) callerAt(address netip.Addr) caller { return caller{h, address, h.quotas.Of(address)} }

func (h *Hub) callerOf(r *http.Request) caller { return h.callerAt(h.addressOf(r)) }

func (c caller) network() netip.Prefix { return quota.NetworkOf(c.address) }

func (c caller) spend(what quota.Allowance) error {
	if !c.account.Spend(what) {
		return c.exhausted(what)
	}
	return nil
}

// mayCauseWork refuses a caller who is in debt for time, bytes or memory.
func (c caller) mayCauseWork() error {
	switch {
	case !c.account.Has(quota.Work):
		return c.exhausted(quota.Work)
	case !c.account.Has(quota.Logged):
		return c.exhausted(quota.Logged)
	case !c.account.Within(quota.Loaded):
		return c.reached(memoryLimit)
	}
	return nil
}

// These five make a caller a [live.Payer].

func (c caller) Work(work func()) error {
	if refusal := c.mayCauseWork(); refusal != nil {
		return refusal
	}
	defer c.Worked(time.Now())
	work()
	return nil
}

func (c caller) WorkInTurn(work func()) (refusal error) {
	c.account.InTurn(func() { refusal = c.Work(work) })
	return refusal
}

func (c caller) Worked(began time.Time) {
	c.account.Charge(quota.Work, int(time.Since(began).Microseconds()))
}
func (c caller) Logged(bytes int) { c.account.Charge(quota.Logged, bytes) }
func (c caller) Loaded(bytes int) { c.account.Adjust(quota.Loaded, bytes) }

// compute charges a caller for work that has a result.
func compute[T any](c caller, work func() (T, error)) (result T, err error) {
	if refusal := c.WorkInTurn(func() { result, err = work() }); refusal != nil {
		return result, refusal
	}
	return result, err
}

// codeToTry returns the room code in a request, if the caller may learn whether
// it is right. An impossible code becomes one that no room has.
func (c caller) codeToTry(r *http.Request) (string, error) { return c.mayTry(r.PathValue("code")) }

func (c caller) mayTry(text string) (string, error) {
	code, possible := room.ParseCode(text)
	if !possible {
		code = ""
	}
	if !c.account.MayTry(code) {
		return "", c.exhausted(quota.WrongCodes)
	}
	return code, nil
}

// tried records what the answer to a lookup or a join has told the caller.
func (c caller) tried(code string, answer error) {
	if !errors.Is(answer, live.ErrUnavailable) {
		c.account.Tried(code, !errors.Is(answer, live.ErrNoRoom))
	}
}
