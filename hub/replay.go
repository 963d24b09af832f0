package hub

import (
	"context"
	"errors"
	"net/http"
	"regexp"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/gz"
	"lianlian/room"
	"lianlian/room/store"
)

var errNoReplay = &room.Refusal{Reason: "no_replay", Message: "There is no such replay. It may have expired."}

var replayID = regexp.MustCompile(`^[\w-]{1,64}$`)

// replayNamed returns one gzipped.
func (h *Hub) replayNamed(ctx context.Context, id string) ([]byte, error) {
	if !replayID.MatchString(id) {
		return nil, errNoReplay
	}
	return ask(ctx, h, func(ctx context.Context) ([]byte, error) {
		replay, err := h.archive.Replay(ctx, id)
		if errors.Is(err, store.ErrNoRecord) {
			return nil, errNoReplay
		}
		return replay, err
	})
}

func (h *Hub) showReplay(w http.ResponseWriter, r *http.Request, who caller) error {
	replay, err := h.replayNamed(r.Context(), r.PathValue("id"))
	if err == nil && !gz.AcceptedBy(r) {
		replay, err = compute(who, func() ([]byte, error) { return archive.Unzip(replay) })
	}
	if err != nil {
		return h.rooms.RefusalFor(err)
	}
	if gz.AcceptedBy(r) {
		w.Header().Set("Content-Encoding", "gzip")
	}
	respondEncoded(w, replay)
	return nil
}
