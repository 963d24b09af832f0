package hub

// These routes serve the admin page. They exist only if there is an admin token.
//
// A sign-in is a pass in a header, and no cookie. A browser never adds that by itself, and these
// routes allow no other origin, so no other site can act for an admin who is signed in.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/assets"
	"lianlian/hub/internal/creation"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

const (
	passHeader   = "Lianlian-Admin"
	maxAdminBody = 4 << 10
)

var (
	errWrongToken = &room.Refusal{Reason: "wrong_token", Message: "That is not the admin token."}
	errSignedOut  = &room.Refusal{Reason: "signed_out", Message: "Sign in first."}
)

// RememberAdvice returns a logger whose warnings the admin page shows, once it is a [Config.Logger].
// A hub remembers its own in any case. This is for a program that has more to say.
func RememberAdvice(log *slog.Logger) *slog.Logger { return slog.New(admin.Remember(log.Handler())) }

// adminConfig checks the token before anything is started, and returns nil if there is none.
func adminConfig(c Config) (*admin.Config, error) {
	if c.AdminToken == "" {
		return nil, nil
	}
	keys, err := admin.NewKeys(c.AdminToken)
	if err != nil {
		return nil, err
	}
	editable, ok := c.Store.(admin.Store)
	if !ok {
		return nil, errors.New("the admin page needs a store that is a store.Editor")
	}
	advice := admin.Remember(c.Logger.Handler())
	return &admin.Config{Keys: keys, Store: editable, Log: slog.New(advice), Advice: advice, Version: c.Version, Certificate: c.Certificate}, nil
}

func (h *Hub) openDesk(c admin.Config) {
	c.Rooms, c.Archive, c.Creations = h.rooms, h.archive, h.creations
	if h.shares != nil {
		c.Size = h.shares.Size
	}
	h.admin, h.signIns = admin.Start(c), quota.NewTable(quota.DefaultSockets)
	h.desk = h.admin
}

func (h *Hub) routeAdmin(handle func(method, route string, handler http.HandlerFunc)) {
	handle("GET", "admin", h.guardPage(h.servePage(assets.AdminPage, homeBlurb, http.StatusOK)))
	handle("POST", "admin/api/session", h.guardPage(h.answering(h.signIn)))
	handle("GET", "admin/api/overview", h.guardAdmin(func(r *http.Request, _ caller) (any, error) {
		return h.admin.Overview(r.Context())
	}))
	handle("GET", "admin/api/rooms", h.guardAdmin(func(r *http.Request, _ caller) (any, error) {
		return h.admin.Find(r.Context(), strings.TrimSpace(r.URL.Query().Get("find")))
	}))
	handle("POST", "admin/api/rooms/{code}/watch", h.guardAdmin(h.passForWatching))
	handle("POST", "admin/api/orders", h.guardAdmin(func(r *http.Request, who caller) (any, error) {
		var order admin.Order
		if err := readJSON(r, &order); err != nil {
			return nil, err
		}
		return struct{}{}, h.admin.Do(r.Context(), order, who.address)
	}))
	handle("GET", "api/notice", h.guard(func(w http.ResponseWriter, _ *http.Request, _ caller) error {
		h.admin.CatchUp()
		respond(w, http.StatusOK, map[string]string{"notice": h.admin.Notice()})
		return nil
	}))
	handle("POST", "api/reports", h.guard(h.reportOutsideRoom))
}

// reportOutsideRoom takes a report of a pack, a map, or a name on a daily table.
func (h *Hub) reportOutsideRoom(w http.ResponseWriter, r *http.Request, who caller) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxAdminBody)
	var complaint struct {
		admin.DailyComplaint
		Pack, Map string
	}
	if err := readJSON(r, &complaint); err != nil {
		return err
	}
	if err := cmp.Or(h.admin.Admits("", who.address), who.spend(quota.Reports)); err != nil {
		return err
	}
	err := h.rooms.Ask(r.Context(), func(ctx context.Context) error {
		switch {
		case complaint.Pack != "":
			return h.admin.FileCreation(ctx, creation.Pack, complaint.Pack)
		case complaint.Map != "":
			return h.admin.FileCreation(ctx, creation.Map, complaint.Map)
		}
		return h.admin.FileDaily(ctx, complaint.DailyComplaint)
	})
	if err == nil {
		respond(w, http.StatusOK, struct{}{})
	}
	return err
}

// An adminHandler returns the body to answer with, or a [*room.Refusal].
type adminHandler func(r *http.Request, who caller) (any, error)

func (h *Hub) answering(handle adminHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxAdminBody)
		if body, err := handle(r, h.callerOf(r)); err != nil {
			refuse(w, err)
		} else {
			respond(w, http.StatusOK, body)
		}
	}
}

func (h *Hub) guardAdmin(handle adminHandler) http.HandlerFunc {
	return h.guardPage(h.answering(func(r *http.Request, who caller) (any, error) {
		if !h.admin.Keys.Accepts(r.Header.Get(passHeader), admin.ForPage, h.config.Store.Now()) {
			return nil, errSignedOut
		}
		return handle(r, who)
	}))
}

// readJSON insists on the content type, which a page of another site can't send unasked.
func readJSON(r *http.Request, into any) error {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") || json.NewDecoder(r.Body).Decode(into) != nil {
		return room.BadRequest("The body must be a JSON object of at most %d KB, sent as application/json.", maxAdminBody>>10)
	}
	return nil
}

// A pass stands for the admin, for a while.
type pass struct {
	Pass string `json:"pass"`
}

func (h *Hub) signIn(r *http.Request, who caller) (any, error) {
	var given struct{ Token string }
	if err := readJSON(r, &given); err != nil {
		return nil, err
	}
	who.account = h.signIns.Of(who.address) // which no setting lifts
	if err := who.spend(quota.SignIns); err != nil {
		return nil, err
	}
	if !h.admin.Keys.IsToken(given.Token) {
		h.advise("refused a wrong admin token", "address", who.address)
		return nil, errWrongToken
	}
	h.admin.Audit(r.Context(), "the admin signed in", "address", who.address)
	return pass{h.admin.Keys.Pass(admin.ForPage, h.config.Store.Now())}, nil
}

func (h *Hub) passForWatching(r *http.Request, who caller) (any, error) {
	found, err := h.rooms.Dossier(r.Context(), r.PathValue("code"))
	if err != nil {
		return nil, err
	}
	h.admin.Audit(r.Context(), "the admin went to watch", "room", found.Code, "address", who.address)
	return pass{h.admin.Keys.Pass(admin.ForWatching(found.Code), h.config.Store.Now())}, nil
}
