package room

import (
	"encoding/json"
	"fmt"
)

// format is the version of checkpoints and of the events that follow them.
// Raise it when stored data changes its meaning, and go on reading the old.
const format = 1

// Checkpoint returns the whole state in the stored format, secrets included.
func (r *Room) Checkpoint() []byte { return mustMarshal(&r.state) }

// FromCheckpoint reverses [Room.Checkpoint]. Like [DecodeEvents], it refuses
// what it doesn't wholly understand.
func FromCheckpoint(data []byte) (*Room, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil {
		return nil, fmt.Errorf("reading a checkpoint: %w", err)
	}
	if version.Format != format {
		return nil, fmt.Errorf("the room is stored in format %d, and this version reads format %d", version.Format, format)
	}
	var r Room
	err := unmarshalStrictly(data, &r.state)
	if err == nil {
		err = r.state.checkKnown()
	}
	if err != nil {
		return nil, fmt.Errorf("reading a checkpoint: %w", err)
	}
	return &r, nil
}
