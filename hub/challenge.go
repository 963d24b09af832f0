package hub

// These routes serve the three kinds of challenge, which differ only in how they are found.

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/gather"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/player"
	"lianlian/room"
	"lianlian/room/store"
)

var errNotMember = &room.Refusal{Reason: "not_member", Message: "Only a member has a go at a club's daily board. Join the club first."}

// A challengeCall is one request about one challenge.
type challengeCall struct {
	archive.Challenge
	player  archive.Player
	who     caller
	request *http.Request
	club    string // its code, if the challenge is a club's
}

// A challengeFinder fills in a call's challenge. An error is a [*room.Refusal].
type challengeFinder func(*challengeCall) error

func (h *Hub) atChallenge(find challengeFinder, answer func(context.Context, challengeCall) (any, error)) callerHandler {
	return func(w http.ResponseWriter, r *http.Request, who caller) (err error) {
		v := challengeCall{who: who, request: r}
		if r.Method == http.MethodPost || r.Method == http.MethodDelete || r.Header.Get(tokenHeader) != "" {
			if v.player.ID, err = h.playerOf(r); err != nil {
				return err
			}
		}
		v.player.Rooms = attemptRooms{h, who, v.player.ID}
		if err := find(&v); err != nil {
			return err
		}
		body, err := ask(r.Context(), h, func(ctx context.Context) (any, error) { return answer(ctx, v) })
		if err == nil {
			respond(w, http.StatusOK, body)
		}
		return err
	}
}

// dayAsked is always today for an attempt.
func (v *challengeCall) dayAsked(calendar archive.Calendar, now room.Time) string {
	if v.request.Method == http.MethodPost {
		return calendar.DayAt(now)
	}
	return cmp.Or(v.request.URL.Query().Get("day"), calendar.DayAt(now))
}

func (h *Hub) findDaily(v *challengeCall) error {
	now := h.rooms.Now()
	v.Challenge = h.archive.Daily(v.dayAsked(h.archive.Calendar, now))
	return v.CheckDay(now)
}

func (h *Hub) findClubDaily(v *challengeCall) error {
	club, err := h.clubAt(v.request.Context(), v.who, v.request.PathValue("code"))
	if err != nil {
		return err
	}
	if v.request.Method == http.MethodPost && !club.has(v.player.ID) {
		return errNotMember
	}
	now := h.rooms.Now()
	v.Challenge, v.club = archive.ClubDaily(club.Club, v.dayAsked(archive.Calendar{Zone: club.Location}, now)), club.Code
	return v.CheckDay(now)
}

func (h *Hub) findDare(v *challengeCall) (err error) {
	v.Challenge, err = h.dareOf(v.request.Context(), v.who, v.request.PathValue("id"))
	return err
}

func (h *Hub) dareOf(ctx context.Context, who caller, id string) (archive.Challenge, error) {
	replay, err := h.replayNamed(ctx, id)
	if err != nil {
		return archive.Challenge{}, err
	}
	return ask(ctx, h, func(context.Context) (archive.Challenge, error) {
		return compute(who, func() (archive.Challenge, error) { return archive.Dare(id, replay) })
	})
}

func (h *Hub) tableOf(ctx context.Context, v challengeCall) (any, error) {
	table, err := h.archive.Table(ctx, v.Challenge, v.player, h.rooms.Now())
	if err != nil || v.Day != "" {
		return table, err
	}
	table.Unfinished, err = gather.Each(ctx, table.Unfinished, func(ctx context.Context, e archive.Entrant) (archive.Entrant, error) {
		p, err := h.players.Profile(ctx, e.Player)
		return archive.Entrant{Name: h.archive.Shown(e.Player, p.Name), Avatar: p.Avatar}, err
	})
	return table, err
}

type ghosts struct {
	Ghosts []archive.Ghost `json:"ghosts"`
}

func (h *Hub) ghostsOf(ctx context.Context, v challengeCall) (any, error) {
	var friends []room.PlayerID
	if v.IsServers() && v.player.ID != "" {
		clubs, err := h.clubsOf(ctx, v.who, v.player.ID)
		if err != nil {
			return nil, err
		}
		friends = friendsIn(clubs, v.player.ID)
	}
	all, err := h.archive.Ghosts(ctx, v.Challenge, v.player, friends, h.rooms.Now())
	return ghosts{all}, err
}

func (h *Hub) attempt(ctx context.Context, v challengeCall) (any, error) {
	rehearsed := v.Day == "" && v.request.URL.Query().Has("practice")
	code, err := h.archive.Attempt(ctx, v.Challenge, v.player, rehearsed, h.rooms.Now(), rand.Uint64())
	if err != nil {
		return nil, err
	}
	if v.who.tried(code, nil); v.club != "" {
		err = h.config.Store.Keep(ctx, v.club, live.ClubTTL) // its daily board is a use of it
	}
	return struct {
		Code string `json:"code"`
		Day  string `json:"day,omitzero"`
	}{code, v.Day}, err
}

func (h *Hub) eraseEntry(ctx context.Context, v challengeCall) (any, error) {
	return struct{}{}, h.erase(ctx, v.ID, v.player.ID)
}

func (h *Hub) erase(ctx context.Context, challenge string, id room.PlayerID) error {
	editor, can := h.config.Store.(store.Editor)
	if !can {
		return player.ErrNoProfiles
	}
	return h.archive.Erase(ctx, editor, challenge, id)
}

// attemptRooms are one player's rooms for challenges.
type attemptRooms struct {
	hub    *Hub
	who    caller
	player room.PlayerID
}

func (a attemptRooms) Create(ctx context.Context, c archive.Challenge, deal []byte, counts bool) (string, error) {
	code, err := a.hub.makeRoom(ctx, a.who, func(code string) (*room.Room, error) {
		build := room.NewAttempt
		if c.IsServers() {
			build = room.NewDaily
		}
		r, err := build(code, c.ID, a.player, deal)
		if err == nil && !counts {
			err = r.Forfeit(a.hub.rooms.Now())
		}
		if goesByUTC := c.IsServers() && c.Calendar.Zone == time.UTC; err == nil && c.Day != "" && !goesByUTC {
			r.EndDayAt(c.Calendar.EndOf(c.Day))
		}
		return r, err
	})
	if err != nil {
		return "", err
	}
	// Only the room knows whether the attempt has begun, so it must outlast a short retention.
	return code, a.hub.config.Store.Keep(ctx, code, archive.RoomTTL)
}

func (a attemptRooms) Find(ctx context.Context, code string) (exists, counts bool, err error) {
	err = a.hub.rooms.Look(ctx, code, a.who, func(r *room.Room) error { counts = r.StillCounts(); return nil })
	if errors.Is(err, live.ErrNoRoom) {
		return false, false, nil
	}
	return err == nil, counts, err
}
