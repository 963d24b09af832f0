package archive

import (
	"encoding/json"

	"lianlian/room"
)

// replayFile is the part of the protocol's replay that the hub reads.
type replayFile struct {
	Room struct {
		Board struct {
			Rows  int             `json:"rows"`
			Cols  int             `json:"cols"`
			Tiles json.RawMessage `json:"tiles"`
		}
		Settings                             struct{ Ring bool }
		Faces                                json.RawMessage
		Mode, Gravity, Daily, Day, Challenge string
		Pairs                                int
		Assisted, Attempt, OwnBoards         bool
	}
	Events []replayEvent
}

type replayEvent struct {
	Type       string
	At, Length int64
	Player, To room.PlayerID
	A, B       int
	Standings  []standing
}

type standing struct {
	Player            room.PlayerID
	Name, Avatar, Bot string
	Score             int
	Time              int64
	Removed           bool
	Missed            []int
}

func readReplay(zipped []byte) (file replayFile, err error) {
	text, err := Unzip(zipped)
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	return file, err
}
