package hub

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"lianlian/hub/internal/live"
	"lianlian/room"
)

const (
	maxBody     = maxFrame // both carry settings
	bodyTimeout = 10 * time.Second
)

var errBodyTooLarge = room.BadRequest("The settings are over %d KB.", maxBody>>10)

func (h *Hub) createRoom(w http.ResponseWriter, r *http.Request) {
	// Only a test's recorder has no deadline to set.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyTimeout))
	settings, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(w, errBodyTooLarge)
		return
	} else if err != nil {
		refuse(w, room.BadRequest("The request's body did not arrive whole."))
		return
	}
	code, err := h.rooms.Create(r.Context(), settings)
	if err != nil {
		refuse(w, err)
		return
	}
	w.Header().Set("Location", h.base+"api/rooms/"+code)
	respond(w, http.StatusCreated, map[string]string{"code": code})
}

func (h *Hub) showRoom(w http.ResponseWriter, r *http.Request) {
	code, ok := room.ParseCode(r.PathValue("code"))
	if !ok {
		refuse(w, live.ErrNoRoom)
		return
	}
	view, err := h.rooms.View(r.Context(), code)
	if err != nil {
		refuse(w, err)
		return
	}
	respond(w, http.StatusOK, json.RawMessage(view))
}

// refuse answers with err, which is a [*room.Refusal].
func refuse(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	switch {
	case errors.Is(err, errBodyTooLarge):
		status = http.StatusRequestEntityTooLarge
	case errors.Is(err, live.ErrNoRoom):
		status = http.StatusNotFound
	case errors.Is(err, live.ErrUnavailable):
		status = http.StatusServiceUnavailable
	}
	respond(w, status, err)
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}
