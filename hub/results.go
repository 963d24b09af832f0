package hub

import (
	"net/http"

	"lianlian/room"
)

var errNoResults = &room.Refusal{Reason: "not_found", Message: "Only a tournament has a file of results."}

func (h *Hub) exportResults(w http.ResponseWriter, r *http.Request, who caller) error {
	code, err := who.codeToTry(r)
	if err != nil {
		return err
	}
	var rows [][]string
	err = h.rooms.Look(r.Context(), code, who, func(found *room.Room) error {
		if !found.IsCrowd() {
			return errNoResults
		}
		rows = found.Results()
		return nil
	})
	who.tried(code, err)
	if err == nil {
		respondCSV(w, "results.csv", rows)
	}
	return err
}
