package hub

// These routes serve a club's page. Its code is its only key, so each counts wrong ones as a lookup does.

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"lianlian/hub/internal/archive"
	"lianlian/room"
)

// clubCommands are those that need no seat in the room.
var clubCommands = []string{"editClub", "setOwners", "deleteClub", "joinClub", "leaveClub", "removeMember", "restorePlace"}

// noClub is the reason with which the rules refuse to treat another room as one.
const noClub = "no_club"

var errNotOwner = &room.Refusal{Reason: "not_owner", Message: "Only an owner of the club may export its record."}

// A clubPage is the protocol's account of a club.
type clubPage struct {
	Code string `json:"code"`
	room.Club
	Now  room.Time `json:"now"`
	Here []present `json:"here"`
}

// A present is someone who has a seat in a club's room, and is there now.
type present struct {
	ID room.PlayerID `json:"id"`
	archive.Entrant
}

func (c clubPage) indexOf(id room.PlayerID) int {
	for i, m := range c.Members {
		if m.ID == string(id) {
			return i
		}
	}
	return -1
}

func (c clubPage) has(id room.PlayerID) bool { return c.indexOf(id) >= 0 }

// lookAt shows see the room that has a code, if the caller may still try one.
func (h *Hub) lookAt(ctx context.Context, who caller, text string, see func(code string, r *room.Room) error) error {
	code, err := who.mayTry(text)
	if err == nil {
		err = who.mayCauseWork()
	}
	if err != nil {
		return err
	}
	err = h.rooms.Look(ctx, code, who, func(r *room.Room) error { return see(code, r) })
	who.tried(code, err)
	return err
}

func (h *Hub) clubAt(ctx context.Context, who caller, code string) (clubPage, error) {
	page := clubPage{Now: h.rooms.Now(), Here: []present{}}
	var seats []room.Seat
	err := h.lookAt(ctx, who, code, func(code string, r *room.Room) (err error) {
		page.Code, seats = code, slices.Collect(r.Seats())
		page.Club, err = r.Club(page.Now)
		return err
	})
	for _, seat := range h.rooms.Present(seats) {
		page.Here = append(page.Here, present{seat.Player, archive.Entrant{Name: seat.Name, Avatar: seat.Avatar}})
	}
	return page, err
}

func (h *Hub) showClub(w http.ResponseWriter, r *http.Request, who caller) error {
	page, err := h.clubAt(r.Context(), who, r.PathValue("code"))
	if err == nil {
		respond(w, http.StatusOK, page)
	}
	return err
}

func (h *Hub) showRivalries(w http.ResponseWriter, r *http.Request, who caller) error {
	var rivalries []byte
	err := h.lookAt(r.Context(), who, r.PathValue("code"), func(_ string, club *room.Room) (err error) {
		rivalries, err = club.Rivalries(room.PlayerID(r.PathValue("id")))
		return err
	})
	if err == nil {
		respondEncoded(w, rivalries)
	}
	return err
}

func (h *Hub) commandClub(w http.ResponseWriter, r *http.Request, who caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	frame, err := readBody(w, r)
	if err != nil {
		return err
	}
	var command struct{ Type string }
	if json.Unmarshal(frame, &command) != nil || !slices.Contains(clubCommands, command.Type) {
		return room.BadRequest(`The body must be a JSON object whose "type" is one of %q.`, clubCommands)
	}
	if command.Type != "leaveClub" { // which nothing may keep a player from
		err = h.desk.Admits(id, who.address)
	}
	if err == nil {
		err = h.orderInClub(who, id, r.PathValue("code"), command.Type, frame)
	}
	if err == nil {
		respond(w, http.StatusOK, struct{}{})
	}
	return err
}

func (h *Hub) orderInClub(who caller, id room.PlayerID, text, kind string, frame []byte) error {
	request, err := room.ParseCommand(kind, frame)
	if err != nil {
		return err
	}
	code, err := who.mayTry(text)
	if err != nil {
		return err
	}
	err = h.rooms.OrderFor(who, code, request.Command(room.Sender{Player: id, Arrived: h.rooms.Now(), Filter: h.filter}))
	who.tried(code, err)
	return err
}

func (h *Hub) exportClub(w http.ResponseWriter, r *http.Request, who caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	club, err := h.clubAt(r.Context(), who, r.PathValue("code"))
	if err != nil {
		return err
	} else if !slices.Contains(club.Owners, id) {
		return errNotOwner
	}
	titles := map[string]int{}
	for _, champion := range club.Champions {
		titles[champion.Player]++
	}
	rows := [][]string{{"name", "rank", "rating", "rounds", "wins", "months won", "month", "month rank", "month rating", "month rounds", "month wins"}}
	for _, m := range club.Members {
		rows = append(rows, []string{
			m.Name, unlessZero(m.Rank), unlessZero(m.Rating), strconv.Itoa(m.Rounds), strconv.Itoa(m.Wins), strconv.Itoa(titles[m.ID]),
			club.Month, unlessZero(m.Month.Rank), unlessZero(m.Month.Rating), strconv.Itoa(m.Month.Rounds), strconv.Itoa(m.Month.Wins),
		})
	}
	respondCSV(w, "lianlian-club.csv", rows)
	return nil
}
