package hub

import (
	"context"
	"net/http"
	"time"

	"lianlian/hub/internal/quota"
)

// maxRequestWait is how long a request may wait behind others from its address.
const maxRequestWait = 5 * time.Second

// A callerHandler answers a caller, or returns the [*room.Refusal] to answer with.
type callerHandler func(w http.ResponseWriter, r *http.Request, who caller) error

// guard puts what the API and the sockets have in common before a handler.
func (h *Hub) guard(handle callerHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		who := h.callerOf(r)
		err := h.checkSender(r)
		if err == nil {
			allowOrigin(w, r)
			err = who.inTurn(r.Context(), func() error { return handle(w, r, who) })
		}
		if err != nil {
			refuse(w, err)
		}
	}
}

func (c caller) inTurn(ctx context.Context, answer func() error) error {
	err := c.spend(quota.Requests)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, maxRequestWait)
	defer cancel()
	if !c.account.Answer(ctx, func() { err = answer() }) {
		return c.exhausted(quota.Requests)
	}
	return err
}

// guardPage is for the pages and their files. They have an allowance of their own, so that
// a caller who is past another still gets the page that says so.
func (h *Hub) guardPage(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := h.callerOf(r).spend(quota.Pages); err != nil {
			refuse(w, err)
		} else {
			serve(w, r)
		}
	}
}
