package hub

// These functions deal with a player's secret token.
//
// Safari deletes what a page has stored after a week without a visit, but not a cookie that the
// server set. So a browser keeps its token in one too. That is only ever given back to the page.
// It proves nothing by itself, and so no other site can act through it.

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"lianlian/hub/internal/player"
	"lianlian/room"
)

const (
	// tokenHeader is not Authorization, which a proxy that asks for a password uses.
	tokenHeader = "Lianlian-Token"

	tokenCookie = "lianlian-token"

	// knownCookie tells the page that there is a token to ask for, which spares a newcomer a round trip.
	knownCookie = "lianlian-known"
)

// identify returns whose a token is. An error is a [*room.Refusal].
func (h *Hub) identify(ctx context.Context, token string) (room.PlayerID, error) {
	return ask(ctx, h, func(ctx context.Context) (room.PlayerID, error) { return h.players.Identify(ctx, token) })
}

// playerOf returns who has sent a request. An error is a [*room.Refusal].
func (h *Hub) playerOf(r *http.Request) (room.PlayerID, error) {
	token := r.Header.Get(tokenHeader)
	if _, err := room.Identify(token); err != nil {
		return "", room.BadRequest("The header %s needs the player's token. %v", tokenHeader, err)
	}
	return h.identify(r.Context(), token)
}

// keepToken sets the cookies, or with no token deletes them.
func (h *Hub) keepToken(w http.ResponseWriter, r *http.Request, token string) {
	life := int(player.TTL.Seconds()) // which is also the most that browsers allow
	if token == "" {
		life = -1
	}
	for _, c := range []*http.Cookie{
		{Name: tokenCookie, Value: url.QueryEscape(token), Path: h.site.base + "api/me/token", HttpOnly: true, SameSite: http.SameSiteStrictMode},
		{Name: knownCookie, Value: "1", Path: h.site.base, SameSite: http.SameSiteLaxMode},
	} {
		c.MaxAge, c.Secure = life, h.proxies.schemeOf(r) == "https"
		http.SetCookie(w, c)
	}
}

type tokenBody struct {
	Token string `json:"token"`
}

// recallToken answers with an empty one if the browser has none.
func (h *Hub) recallToken(w http.ResponseWriter, r *http.Request, _ caller) error {
	var token string
	if c, err := r.Cookie(tokenCookie); err == nil {
		token, _ = url.QueryUnescape(c.Value) // one that is damaged is none
	}
	respond(w, http.StatusOK, tokenBody{token})
	return nil
}

func (h *Hub) forgetToken(w http.ResponseWriter, r *http.Request, _ caller) error {
	h.keepToken(w, r, "")
	respond(w, http.StatusOK, struct{}{})
	return nil
}

// showTravelLink puts the token in the fragment, which browsers don't send.
func (h *Hub) showTravelLink(w http.ResponseWriter, r *http.Request, who caller) error {
	if _, err := h.playerOf(r); err != nil {
		return err
	}
	return h.showLink(w, r, who, url.URL{Path: "me", Fragment: r.Header.Get(tokenHeader)})
}

func (h *Hub) signOut(w http.ResponseWriter, r *http.Request, who caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	body, err := readBody(w, r)
	if err != nil {
		return err
	}
	var next tokenBody
	_ = json.Unmarshal(body, &next) // an empty token is refused with what it should be
	err = h.rooms.Ask(context.WithoutCancel(r.Context()), func(ctx context.Context) error {
		return who.explainStorage(h.players.SignOut(ctx, who.network(), id, next.Token))
	})
	if err != nil {
		return err
	}
	// A socket that is missed lasts until it drops, which is no reason to leave the old token valid.
	clubs, _ := h.clubsOf(r.Context(), who, id)
	for _, club := range clubs {
		_ = h.rooms.OrderFor(who, club.Code, room.Unseat{Player: id})
	}
	h.keepToken(w, r, next.Token)
	respond(w, http.StatusOK, struct{}{})
	return nil
}
