package hub

import (
	"net/http"
	"strconv"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/creation"
)

// exportEntries says who took which of a pack's entries in a round.
func (h *Hub) exportEntries(w http.ResponseWriter, r *http.Request, who caller) error {
	replay, err := h.replayNamed(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	round, err := compute(who, func() (archive.PackRound, error) { return archive.ReadPackRound(replay) })
	if err != nil {
		return h.rooms.RefusalFor(err)
	}
	pack, err := h.useCreation(r.Context(), who, creation.Pack, round.Pack)
	if err != nil {
		return err
	}
	rows, err := compute(who, func() ([][]string, error) { return entryRows(round, pack.Pairs), nil })
	if err != nil {
		return h.rooms.RefusalFor(err)
	}
	respondCSV(w, "lianlian-entries.csv", rows)
	return nil
}

func entryRows(round archive.PackRound, entries [][2]string) [][]string {
	rows := [][]string{{"player", "entry", "first side", "second side", "taken at (s)", "took (s)", "mismatched"}}
	for _, player := range round.Takers(entries) {
		if len(player.Takes) == 0 {
			rows = append(rows, []string{player.Name, "", "", "", "", "", ""})
		}
		for _, t := range player.Takes {
			sides, mismatched := entries[t.Entry], ""
			if t.Mismatched {
				mismatched = "yes"
			}
			rows = append(rows, []string{player.Name, strconv.Itoa(t.Entry + 1), sides[0], sides[1], seconds(t.At), seconds(t.Took), mismatched})
		}
	}
	return rows
}
