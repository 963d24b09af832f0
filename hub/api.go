package hub

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/socket"
	"lianlian/room"
)

const maxBody = socket.MaxFrame // both carry settings

var errBodyTooLarge = room.BadRequest("The request's body is over %d KB.", maxBody>>10)

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errBodyTooLarge
	} else if err != nil {
		return nil, room.BadRequest("The request's body did not arrive whole.")
	}
	return body, nil
}

func (h *Hub) createRoom(w http.ResponseWriter, r *http.Request, who caller) error {
	settings, err := readBody(w, r)
	if err != nil {
		return err
	}
	code, err := h.makeRoom(r.Context(), who, func(code string) (*room.Room, error) { return room.New(code, settings) })
	if err != nil {
		return err
	}
	who.tried(code, nil)
	w.Header().Set("Location", h.site.base+"api/rooms/"+code)
	respond(w, http.StatusCreated, map[string]string{"code": code})
	return nil
}

func (h *Hub) showRoom(w http.ResponseWriter, r *http.Request, who caller) error {
	code, err := who.codeToTry(r)
	if err != nil {
		return err
	}
	if err := who.mayCauseWork(); err != nil { // before the store is read for nothing
		return err
	}
	view, err := h.rooms.View(code, who)
	who.tried(code, err)
	if err != nil {
		return err
	}
	respondEncoded(w, view)
	fmt.Fprintln(w) // as respond ends its own
	return nil
}

// answerPreflight has nothing to add to the headers that guard has set.
func answerPreflight(w http.ResponseWriter, _ *http.Request, _ caller) error {
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// statuses are those of the reasons that are not 400.
var statuses = map[string]int{
	errWrongToken.Reason:        http.StatusUnauthorized,
	errSignedOut.Reason:         http.StatusUnauthorized,
	errNotOwner.Reason:          http.StatusForbidden,
	errNotMember.Reason:         http.StatusForbidden,
	noClub:                      http.StatusNotFound,
	archive.ErrUncleared.Reason: http.StatusNotFound,
	admin.ErrBanned.Reason:      http.StatusForbidden,
	admin.ErrNotFound.Reason:    http.StatusNotFound,
	errForeignOrigin.Reason:     http.StatusForbidden,
	live.ErrNoRoom.Reason:       http.StatusNotFound,
	errNoReplay.Reason:          http.StatusNotFound,
	errNoUpgrade.Reason:         http.StatusUpgradeRequired,
	rateLimited:                 http.StatusTooManyRequests,
	serverFull:                  http.StatusServiceUnavailable,
	live.ErrUnavailable.Reason:  http.StatusServiceUnavailable,
}

// refuse answers with err, which is a [*room.Refusal].
func refuse(w http.ResponseWriter, err error) {
	status := cmp.Or(statuses[outcomeOf(err)], http.StatusBadRequest)
	if errors.Is(err, errBodyTooLarge) {
		status = http.StatusRequestEntityTooLarge
	}
	if refusal, ok := errors.AsType[*room.Refusal](err); ok && refusal.Values[retryAfter] != nil {
		w.Header().Set("Retry-After", fmt.Sprint(refusal.Values[retryAfter]))
	}
	respond(w, status, err)
}

// outcomeOf returns "ok", or the reason of a [*room.Refusal].
func outcomeOf(err error) string {
	if refusal, refused := errors.AsType[*room.Refusal](err); refused {
		return refusal.Reason
	}
	return "ok"
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}

// respondEncoded sends JSON that may be large, without the copy that respond would make.
func respondEncoded(w http.ResponseWriter, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(body) // it fails only if the client has gone
}
