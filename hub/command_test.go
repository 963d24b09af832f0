package hub

import (
	"encoding/json"
	"errors"
	"testing"

	"lianlian/hub/internal/live"
	"lianlian/room"
)

// Whatever a host sends, the room takes it or refuses it, and the answer is JSON.
func FuzzCommand(f *testing.F) {
	f.Add(`{"type":"join","id":1,"token":"0123456789abcdefghijkl","name":"Mei"}`)
	f.Add(`{"type":"claim","id":"x","round":1,"a":1,"b":2}`)
	f.Add(`{"type":"configure","id":[],"settings":{"board":"1 1"}}`)
	f.Add(`{"type":"chat","text":"gg"}`)
	f.Add(`{"type":"remove","player":"host"}`)
	f.Add(`{"type":"addBot","level":"hard"}`)
	f.Add(`{"type":"team","team":2}`)
	f.Fuzz(func(t *testing.T, frame string) {
		r, _ := room.New("K7QM2X", []byte(`{"board":"1 1 2 2", "countdown":0}`))
		do := func(c room.Command) error {
			events, err := r.Decide(c, 0, 0)
			for _, e := range events {
				err = errors.Join(err, r.Apply(e))
			}
			return err
		}
		c, unparsed := parseCommand([]byte(frame), stamp{})
		for _, setup := range []room.Command{room.Join{Player: "host", Name: "host"}, room.Start{Player: "host"}} {
			_ = do(setup)
			err := unparsed
			if err == nil && c.build != nil {
				err = do(c.build("host", room.Creations{}))
			} else if err == nil && c.join != nil {
				err = do(*c.join)
			}
			if _, refused := errors.AsType[*room.Refusal](err); err != nil && !refused {
				t.Fatalf("%v is no refusal", err)
			}
			if answer := live.Answer(c.id, err); !json.Valid(answer) {
				t.Fatalf("the answer is %q", answer)
			}
		}
	})
}

func TestOnlyConfigureHasItsSettingsLookedUp(t *testing.T) {
	for kind, want := range map[string]bool{"configure": true, "hint": false, "start": false} {
		c, err := parseCommand([]byte(`{"type":"`+kind+`","settings":{"pack":"sums"}}`), stamp{})
		if err != nil || (c.settings != nil) != want {
			t.Errorf("%s has the settings %s, %v", kind, c.settings, err)
		}
	}
}
