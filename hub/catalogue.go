package hub

// These routes help a person to choose: a room to join, or a board to play.

import (
	"encoding/json"
	"net/http"

	"lianlian/engine"
	"lianlian/room"
)

func (h *Hub) listPublicRooms(w http.ResponseWriter, _ *http.Request, who caller) error {
	listed := []room.Listing{}
	if h.config.PublicRooms {
		found, err := h.rooms.Public()
		if err != nil {
			return err
		}
		listed = append(listed, found...)
	}
	for _, l := range listed {
		who.tried(l.Code, nil) // joining it is no guess
	}
	respond(w, http.StatusOK, map[string]any{"rooms": listed})
	return nil
}

func listShapes(w http.ResponseWriter, _ *http.Request, _ caller) error {
	var shapes []map[string]any
	for _, shape := range engine.Shapes() {
		shapes = append(shapes, map[string]any{"name": shape, "outline": shape.Outline()})
	}
	respond(w, http.StatusOK, map[string]any{"shapes": shapes})
	return nil
}

func (h *Hub) previewBoard(w http.ResponseWriter, r *http.Request, who caller) error {
	settings, err := readBody(w, r)
	if err != nil {
		return err
	}
	preview, err := compute(who, func() ([]byte, error) { return room.Preview(settings) })
	if err == nil {
		respond(w, http.StatusOK, json.RawMessage(preview))
	}
	return err
}
