package hub

// These routes serve what outlives a room: replays, and the daily board.

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"regexp"
	"time"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/gz"
	"lianlian/hub/internal/live"
	"lianlian/room"
	"lianlian/room/store"
)

// tokenHeader is not Authorization, which a proxy that asks for a password uses.
const tokenHeader = "Lianlian-Token"

var errNoReplay = &room.Refusal{Reason: "no_replay", Message: "There is no such replay. It may have expired."}

var replayID = regexp.MustCompile(`^[\w-]{1,64}$`)

func (h *Hub) showReplay(w http.ResponseWriter, r *http.Request, who caller) error {
	id := r.PathValue("id")
	if !replayID.MatchString(id) {
		return errNoReplay
	}
	var replay []byte
	err := h.rooms.Ask(r.Context(), func(ctx context.Context) (err error) {
		if replay, err = h.archive.Replay(ctx, id); errors.Is(err, store.ErrNoRecord) {
			return errNoReplay
		} else if err != nil || gz.AcceptedBy(r) {
			return err
		}
		replay, err = compute(who, func() ([]byte, error) { return archive.Unzip(replay) })
		return err
	})
	if err != nil {
		return err
	}
	if gz.AcceptedBy(r) {
		w.Header().Set("Content-Encoding", "gzip")
	}
	respondEncoded(w, replay)
	return nil
}

func (h *Hub) showDaily(w http.ResponseWriter, r *http.Request, _ caller) (err error) {
	var player room.PlayerID
	if token := r.Header.Get(tokenHeader); token != "" {
		if player, err = room.Identify(token); err != nil {
			return err
		}
	}
	return h.rooms.Ask(r.Context(), func(ctx context.Context) error {
		now := h.rooms.Now()
		day, err := h.archive.Day(ctx, cmp.Or(r.URL.Query().Get("day"), h.archive.DayAt(now)), now, player)
		if err == nil {
			respond(w, http.StatusOK, day)
		}
		return err
	})
}

func (h *Hub) enterDaily(w http.ResponseWriter, r *http.Request, who caller) error {
	player, err := room.Identify(r.Header.Get(tokenHeader))
	if err != nil {
		return room.BadRequest("The header %s needs the player's token. %v", tokenHeader, err)
	}
	var code string
	day := h.archive.DayAt(h.rooms.Now())
	err = h.rooms.Ask(r.Context(), func(ctx context.Context) (err error) {
		code, err = h.archive.Attempt(ctx, day, player, rand.Uint64(), dailyRooms{h, who, day, player})
		return err
	})
	if err != nil {
		return err
	}
	who.tried(code, nil)
	respond(w, http.StatusOK, map[string]string{"code": code, "day": day})
	return nil
}

// dailyRooms are one player's rooms for one day.
type dailyRooms struct {
	hub    *Hub
	who    caller
	day    string
	player room.PlayerID
}

func (d dailyRooms) Create(ctx context.Context, deal []byte, counts bool) (string, error) {
	code, err := d.hub.makeRoom(ctx, d.who, func(code string) (r *room.Room, err error) {
		if counts {
			r, err = room.NewDaily(code, d.day, d.player, deal)
		} else {
			r, err = room.NewDailyPractice(code, d.day, d.player, deal, d.hub.rooms.Now())
		}
		if err == nil && d.hub.config.DayZone != time.UTC {
			r.EndDayAt(d.hub.archive.EndOf(d.day))
		}
		return r, err
	})
	if err != nil {
		return "", err
	}
	// Only the room knows whether the attempt has begun, so it must outlast a short retention.
	return code, d.hub.config.Store.Keep(ctx, code, archive.RoomTTL)
}

func (d dailyRooms) Exists(_ context.Context, code string) (bool, error) {
	_, err := d.hub.rooms.View(code, d.who)
	if errors.Is(err, live.ErrNoRoom) {
		return false, nil
	}
	return err == nil, err
}
