package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/socket"
	"lianlian/room"
)

const maxBody = socket.MaxFrame // both carry settings

var errBodyTooLarge = room.BadRequest("The settings are over %d KB.", maxBody>>10)

func readSettings(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	settings, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errBodyTooLarge
	} else if err != nil {
		return nil, room.BadRequest("The request's body did not arrive whole.")
	}
	return settings, nil
}

func (h *Hub) createRoom(w http.ResponseWriter, r *http.Request, who netip.Addr) error {
	settings, err := readSettings(w, r)
	if err != nil {
		return err
	}
	code, err := h.makeRoom(r.Context(), who, func(code string) (*room.Room, error) { return room.New(code, settings) })
	if err != nil {
		return err
	}
	h.tried(who, code, nil)
	w.Header().Set("Location", h.site.base+"api/rooms/"+code)
	respond(w, http.StatusCreated, map[string]string{"code": code})
	return nil
}

func (h *Hub) makeRoom(ctx context.Context, who netip.Addr, build func(code string) (*room.Room, error)) (string, error) {
	if !h.quotas.Spend(who, quota.NewRooms) {
		return "", h.reached(newRoomLimit, who)
	}
	code, err := h.rooms.Create(ctx, build)
	if errors.Is(err, live.ErrFull) {
		return "", h.reached(roomLimit, who)
	} else if err == nil {
		h.config.Logger.Debug("made a room", "room", code, "address", who)
	}
	return code, err
}

func (h *Hub) showRoom(w http.ResponseWriter, r *http.Request, who netip.Addr) error {
	code, err := h.codeToTry(r, who)
	if err != nil {
		return err
	}
	view, err := h.rooms.View(r.Context(), code)
	h.tried(who, code, err)
	if err != nil {
		return err
	}
	respond(w, http.StatusOK, json.RawMessage(view))
	return nil
}

// answerPreflight has nothing to add to the headers that guard has set.
func answerPreflight(w http.ResponseWriter, _ *http.Request, _ netip.Addr) error {
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// statuses are those of the reasons that are not 400.
var statuses = map[string]int{
	errForeignOrigin.Reason:     http.StatusForbidden,
	live.ErrNoRoom.Reason:       http.StatusNotFound,
	errNoReplay.Reason:          http.StatusNotFound,
	errNoUpgrade.Reason:         http.StatusUpgradeRequired,
	requestLimit.refusal.Reason: http.StatusTooManyRequests,
	live.ErrFull.Reason:         http.StatusServiceUnavailable,
	live.ErrUnavailable.Reason:  http.StatusServiceUnavailable,
}

// refuse answers with err, which is a [*room.Refusal].
func refuse(w http.ResponseWriter, err error) {
	status := cmp.Or(statuses[outcomeOf(err)], http.StatusBadRequest)
	switch {
	case errors.Is(err, errBodyTooLarge):
		status = http.StatusRequestEntityTooLarge
	case status == http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "30") // the slowest allowance grows by one in that time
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
