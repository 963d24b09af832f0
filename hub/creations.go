package hub

// These routes serve the packs and maps that players make.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"lianlian/engine"
	"lianlian/hub/internal/creation"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

const (
	// maxDraft is also in the proxies' files.
	maxDraft = 2 << 20

	// uploadTimeout lets a phone on a poor link send 36 pictures.
	uploadTimeout = time.Minute
)

var errNoPictures = &room.Refusal{Reason: "not_allowed", Cause: "no_pictures", Message: "This server doesn't take pictures."}

func forKind(kind creation.Kind, handle func(http.ResponseWriter, *http.Request, caller, creation.Kind) error) callerHandler {
	return func(w http.ResponseWriter, r *http.Request, who caller) error { return handle(w, r, who, kind) }
}

// optionalPlayer returns nobody for a request with no token.
func (h *Hub) optionalPlayer(r *http.Request) (room.PlayerID, error) {
	if r.Header.Get(tokenHeader) == "" {
		return "", nil
	}
	return h.playerOf(r)
}

func (h *Hub) readDraft(w http.ResponseWriter, r *http.Request, who caller) (draft creation.Draft, err error) {
	if err := who.mayCauseWork(); err != nil {
		return draft, err
	}
	deadlines, until := http.NewResponseController(w), time.Now().Add(uploadTimeout)
	_ = errors.Join(deadlines.SetReadDeadline(until), deadlines.SetWriteDeadline(until.Add(answerTimeout))) // or the usual ones hold
	body, err := readUpTo(w, r, maxDraft)
	switch who.Logged(len(body)); {
	case err != nil:
		return draft, err
	case json.Unmarshal(withoutMark(body), &draft) != nil:
		return draft, room.BadRequest(`The body must be a JSON object with "text", "pictures" or "outline".`)
	case draft.Pictures != nil && !h.config.PicturePacks:
		return draft, errNoPictures
	}
	return draft, nil
}

// A reading is what a draft's text comes to, and what is wrong with it if anything is.
type reading struct {
	Rows    []creation.Row `json:"rows,omitempty"`
	Outline engine.Outline `json:"outline,omitempty"`
	Fault   *room.Refusal  `json:"fault,omitzero"`
}

func (h *Hub) previewCreation(w http.ResponseWriter, r *http.Request, who caller, kind creation.Kind) error {
	draft, err := h.readDraft(w, r, who)
	if err != nil {
		return err
	}
	read, err := compute(who, func() (read reading, err error) {
		if kind == creation.Map {
			read.Outline, err = creation.ReadOutline(draft.Outline)
		} else {
			read.Rows, err = creation.ReadList(draft.Text)
		}
		errors.As(err, &read.Fault)
		return read, nil
	})
	if err == nil {
		respond(w, http.StatusOK, read)
	}
	return err
}

func (h *Hub) makeCreation(w http.ResponseWriter, r *http.Request, who caller, kind creation.Kind) error {
	maker, err := h.optionalPlayer(r)
	if err = cmp.Or(err, h.desk.Admits(maker, who.address)); err != nil {
		return err
	}
	draft, err := h.readDraft(w, r, who)
	if err != nil {
		return err
	}
	made, err := compute(who, func() (creation.Creation, error) { return draft.Finish(kind) })
	if err != nil {
		return err
	}
	if err := who.spend(quota.NewCreations); err != nil {
		return err
	}
	made.Maker = maker
	// A caller who hangs up halfway must not leave one that is nobody's.
	id, err := ask(context.WithoutCancel(r.Context()), h, func(ctx context.Context) (string, error) {
		id, err := h.creations.Add(ctx, who.network(), kind, made)
		return id, who.explainStorage(err)
	})
	if err == nil {
		respond(w, http.StatusCreated, map[string]string{"id": id})
	}
	return err
}

// A shownCreation doesn't say who made it, but only whether the caller did.
type shownCreation struct {
	creation.Creation
	Mine bool `json:"mine,omitzero"`
}

// showCreation leaves the pictures out with ?brief.
func (h *Hub) showCreation(w http.ResponseWriter, r *http.Request, who caller, kind creation.Kind) error {
	asker, err := h.optionalPlayer(r)
	if err != nil {
		return err
	}
	c, err := h.useCreation(r.Context(), who, kind, r.PathValue("id"))
	if err != nil {
		return err
	}
	shown := shownCreation{c, asker != "" && asker == c.Maker}
	if shown.Maker = ""; r.URL.Query().Has("brief") {
		shown.Pictures = nil
	}
	body, err := compute(who, func() ([]byte, error) { return json.Marshal(shown) })
	if err == nil {
		respondEncoded(w, body)
	}
	return err
}

func (h *Hub) deleteCreation(w http.ResponseWriter, r *http.Request, _ caller, kind creation.Kind) error {
	maker, err := h.playerOf(r)
	if err != nil {
		return err
	}
	err = h.rooms.Ask(r.Context(), func(ctx context.Context) error { return h.creations.Delete(ctx, kind, r.PathValue("id"), maker) })
	if err == nil {
		respond(w, http.StatusOK, struct{}{})
	}
	return err
}

func (h *Hub) useCreation(ctx context.Context, who caller, kind creation.Kind, id string) (creation.Creation, error) {
	if err := who.mayCauseWork(); err != nil {
		return creation.Creation{}, err
	}
	return ask(ctx, h, func(ctx context.Context) (creation.Creation, error) { return h.creations.Use(ctx, kind, id) })
}

// creationsIn looks up what some settings name. It leaves it to the rules to refuse them, if one
// is missing or they are malformed.
func (h *Hub) creationsIn(ctx context.Context, who caller, settings []byte) (found room.Creations, err error) {
	var named struct{ Pack, Map string }
	_ = json.Unmarshal(withoutMark(settings), &named)
	for kind, id := range map[creation.Kind]string{creation.Pack: named.Pack, creation.Map: named.Map} {
		if id == "" {
			continue
		}
		switch c, err := h.useCreation(ctx, who, kind, id); {
		case outcomeOf(err) == kind.Missing().Reason:
		case err != nil:
			return found, err
		case kind == creation.Map:
			found.Map = &room.Map{ID: id, Outline: c.Outline}
		default:
			if found.Pack, err = compute(who, func() (*room.Pack, error) { return c.AsPack(id), nil }); err != nil {
				return found, err
			}
		}
	}
	return found, nil
}

// deletedAmong returns those of a room's creations that are gone, and the refusal for one of them.
func (h *Hub) deletedAmong(ctx context.Context, ids room.CreationIDs) (deleted room.CreationIDs, refusal error) {
	if h.isDeleted(ctx, creation.Map, ids.Map) {
		deleted.Map, refusal = ids.Map, creation.Map.Missing()
	}
	if h.isDeleted(ctx, creation.Pack, ids.Pack) {
		deleted.Pack, refusal = ids.Pack, creation.Pack.Missing()
	}
	return deleted, refusal
}

// isDeleted says no if the store doesn't answer, and leaves it to the room to report that.
func (h *Hub) isDeleted(ctx context.Context, kind creation.Kind, id string) bool {
	if id == "" || !h.rooms.Ready() {
		return false
	}
	has, err := ask(ctx, h, func(ctx context.Context) (bool, error) { return h.creations.Has(ctx, kind, id) })
	return err == nil && !has
}
