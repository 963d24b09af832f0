package hub

// These routes serve what the server keeps of a player.

import (
	"context"
	"encoding/json"
	"net/http"

	"lianlian/hub/internal/gather"
	"lianlian/hub/internal/player"
	"lianlian/room"
)

// A profile is a player's, as they are sent it.
type profile struct {
	ID room.PlayerID `json:"id"`
	player.Profile
}

// showProfile leaves the cookies alone with ?look, which is for a token that is not yet this browser's.
func (h *Hub) showProfile(w http.ResponseWriter, r *http.Request, _ caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	p, err := ask(r.Context(), h, func(ctx context.Context) (player.Profile, error) {
		_ = h.players.Renew(ctx, id) // a full disk shouldn't fail a read, and the next one tries again
		return h.players.Profile(ctx, id)
	})
	if err != nil {
		return err
	}
	if !r.URL.Query().Has("look") {
		h.keepToken(w, r, r.Header.Get(tokenHeader))
	}
	respond(w, http.StatusOK, profile{id, p})
	return nil
}

func (h *Hub) saveProfile(w http.ResponseWriter, r *http.Request, who caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	body, err := readBody(w, r)
	if err != nil {
		return err
	}
	var p player.Profile
	if err := json.Unmarshal(body, &p); err != nil {
		return room.BadRequest("The body must be a profile, as a JSON object.")
	}
	if p, err = p.Checked(); err != nil {
		return err
	}
	if err := who.mayCauseWork(); err != nil {
		return err
	}
	who.Logged(len(body))
	err = h.rooms.Ask(context.WithoutCancel(r.Context()), func(ctx context.Context) error {
		return who.explainStorage(h.players.Save(ctx, who.network(), id, p))
	})
	if err == nil {
		respond(w, http.StatusOK, profile{id, p})
	}
	return err
}

// deletePlayer signs the token out last, so that a request that fails halfway can be sent again.
func (h *Hub) deletePlayer(w http.ResponseWriter, r *http.Request, who caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	ctx := r.Context()
	clubs, err := h.clubsOf(ctx, who, id)
	if err != nil {
		return err
	}
	if err := h.eraseEntries(ctx, id, clubs); err != nil {
		return err
	}
	for _, club := range clubs {
		if err := h.orderInClub(who, id, club.Code, "leaveClub", []byte("{}")); err != nil {
			return err
		}
		_ = h.rooms.OrderFor(who, club.Code, room.Unseat{Player: id}) // a club that had no other member is gone
	}
	err = h.rooms.Ask(ctx, func(ctx context.Context) error { return who.explainStorage(h.players.Delete(ctx, who.network(), id)) })
	if err != nil {
		return err
	}
	return h.forgetToken(w, r, who)
}

func (h *Hub) eraseEntries(ctx context.Context, id room.PlayerID, clubs []clubPage) error {
	p, err := h.profileOf(ctx, id)
	if err != nil {
		return err
	}
	challenges := p.Links
	for _, board := range h.dailyBoards(clubs, daysKept) {
		challenges = append(challenges, board.ID)
	}
	_, err = gather.Each(ctx, challenges, func(ctx context.Context, challenge string) (struct{}, error) {
		return struct{}{}, h.rooms.Ask(ctx, func(ctx context.Context) error { return h.erase(ctx, challenge, id) })
	})
	return err
}

func (h *Hub) profileOf(ctx context.Context, id room.PlayerID) (player.Profile, error) {
	return ask(ctx, h, func(ctx context.Context) (player.Profile, error) { return h.players.Profile(ctx, id) })
}
