package room

import (
	"errors"
	"strings"
	"testing"
)

func TestSettings(t *testing.T) {
	const rest = `"gravity":"none","mode":"race"`
	defaults := `{"rows":8,"cols":14,"ring":true,"countdown":3,` + rest + `,"ownBoard":false}`
	tests := map[string]string{
		``:               defaults,
		`null`:           defaults,
		"\ufeff{}\r\n":   defaults,
		`{"seed":null}`:  defaults,
		`{"board":""}`:   defaults,
		`{` + rest + `}`: defaults,
		`{"rows":2, "cols":30, "ring":false, "countdown":0}`: `{"rows":2,"cols":30,"ring":false,"countdown":0,` + rest + `,"ownBoard":false}`,
		`{"board":"1 . 1\r\n0 0 0\r\n", "rows":9}`:           `{"rows":2,"cols":3,"ring":true,"countdown":3,` + rest + `,"ownBoard":true}`,
	}
	for given, want := range tests {
		s, err := defaultSettings.with([]byte(given))
		if got := string(mustMarshal(s.view())); got != want || err != nil {
			t.Errorf("%s gave %s, %v, want %s", given, got, err, want)
		}
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	tests := map[string]string{
		`{"rows":1}`:             `"rows": must be a whole number from 2 to 30`,
		`{"cols":31}`:            `"cols": must be a whole number from 2 to 30`,
		`{"rows":"8"}`:           `"rows": must be a whole number`,
		`{"rows":8.5}`:           `"rows": must be a whole number`,
		`{"countdown":11}`:       `"countdown": must be a whole number from 0 to 10`,
		`{"ring":1}`:             `"ring": must be true or false`,
		`{"seed":"x"}`:           `"seed": must be a 64-bit integer`,
		`{"gravity":"sideways"}`: `"gravity": must be "none"`,
		`{"mode":"chess"}`:       `"mode": must be "race"`,
		`{"row":8}`:              `no setting "row"`,
		`[8,14]`:                 `must be a JSON object`,
		`{"rows":8,}`:            `not valid JSON`,
		`{"board":[[1,1]]}`:      `must be text`,
		`{"board":". ."}`:        `no tiles`,
		`{"board":"1 1\n2 1"}`:   `row 1, column 1: kind 1 has an odd number of tiles (3)`,
		`{"board":"1 1\n2 x"}`:   `line 2`,
		`{"board":"` + strings.Repeat("1 ", 32) + `"}`:  `30`,
		`{"board":"9007199254740993 9007199254740993"}`: `too large`,
	}
	for given, want := range tests {
		_, err := New("K7QM2X", []byte(given))
		refusal, ok := errors.AsType[*Refusal](err)
		if !ok || refusal.Reason != "bad_request" || !strings.Contains(refusal.Message, want) {
			t.Errorf("%s gave %v, want bad_request with %q", given, err, want)
		}
	}
}

func TestTheHostConfiguresBetweenRounds(t *testing.T) {
	tb := newTable(t, onBoard("1 1"), "ann", "bo")
	tb.expect(Configure{"bo", []byte(`{"cols":3}`)}, "not_host")
	tb.expect(Configure{"ann", []byte(`{"cols":3, "ring":"no"}`)}, "bad_request")
	tb.expect(Configure{"ann", []byte(`{"ring":true}`)}, "")
	tb.expect(Configure{"ann", []byte(`{"cols":3}`)}, "configured")
	tb.expectLastHeard(`{"type":"configured", "seq":4, "at":1800000000000, "settings":
		{"rows":2, "cols":3, "ring":true, "countdown":0, "gravity":"none", "mode":"race", "ownBoard":false}}`)
	tb.expect(Start{"ann"}, "started")
	tb.expect(Configure{"ann", []byte(`{"cols":4}`)}, "in_progress")
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"rows":3, "cols":5, "ring":false, "seed":7}`)
	f.Add(`{"board":"1 2\n2 1"}`)
	f.Fuzz(func(t *testing.T, given string) {
		if _, err := New("K7QM2X", []byte(given)); err != nil {
			if _, ok := errors.AsType[*Refusal](err); !ok {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		// Whatever is accepted can be played to its end.
		tb := newTable(t, given, "ann")
		tb.try(Start{"ann"})
		tb.now += maxCountdown * 1000
		tb.try(Tick{})
		for tb.state.Phase != finished {
			tb.take("ann")
		}
	})
}
