package hub

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/creation"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/socket"
	"lianlian/room"
)

const maxBody = socket.MaxFrame // both carry settings

// tooLarge is the cause of a refusal of a request's body.
const tooLarge = "too_large"

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) { return readUpTo(w, r, maxBody) }

func readUpTo(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		refusal := room.BadRequest("The request's body is over %d KB.", limit>>10)
		refusal.Cause = tooLarge
		return nil, refusal
	} else if err != nil {
		return nil, room.BadRequest("The request's body did not arrive whole.")
	}
	return body, nil
}

// withoutMark takes off the byte-order mark that Windows tools put before JSON.
func withoutMark(body []byte) []byte { return bytes.TrimPrefix(body, []byte("\ufeff")) }

func (h *Hub) createRoom(w http.ResponseWriter, r *http.Request, who caller) error {
	settings, err := readBody(w, r)
	if err != nil {
		return err
	}
	found, err := h.creationsIn(r.Context(), who, settings)
	if err != nil {
		return err
	}
	code, err := h.makeRoom(r.Context(), who, func(code string) (*room.Room, error) { return room.NewWith(code, settings, found) })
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
	errWrongToken.Reason:           http.StatusUnauthorized,
	errSignedOut.Reason:            http.StatusUnauthorized,
	errNotOwner.Reason:             http.StatusForbidden,
	errNotMember.Reason:            http.StatusForbidden,
	creation.ErrNotMaker.Reason:    http.StatusForbidden,
	creation.Pack.Missing().Reason: http.StatusNotFound,
	creation.Map.Missing().Reason:  http.StatusNotFound,
	noClub:                         http.StatusNotFound,
	archive.ErrUncleared.Reason:    http.StatusNotFound,
	admin.ErrBanned.Reason:         http.StatusForbidden,
	admin.ErrNotFound.Reason:       http.StatusNotFound,
	errForeignOrigin.Reason:        http.StatusForbidden,
	live.ErrNoRoom.Reason:          http.StatusNotFound,
	errNoReplay.Reason:             http.StatusNotFound,
	errNoUpgrade.Reason:            http.StatusUpgradeRequired,
	rateLimited:                    http.StatusTooManyRequests,
	serverFull:                     http.StatusServiceUnavailable,
	live.ErrUnavailable.Reason:     http.StatusServiceUnavailable,
}

// refuse answers with err, which is a [*room.Refusal].
func refuse(w http.ResponseWriter, err error) {
	status := cmp.Or(statuses[outcomeOf(err)], http.StatusBadRequest)
	if refusal, ok := errors.AsType[*room.Refusal](err); ok && refusal.Cause == tooLarge {
		status = http.StatusRequestEntityTooLarge
	} else if ok && refusal.Values[retryAfter] != nil {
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
