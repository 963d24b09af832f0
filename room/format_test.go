package room

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Each sample is a room as format 1 stored it: a checkpoint from mid-round, entries,
// and what a player saw at the end. Never write them again.
func TestFormat1StillOpens(t *testing.T) {
	for _, name := range []string{"race", "family", "sprint", "teams", "coop", "solo", "daily"} {
		sample, err := os.ReadFile(filepath.Join("testdata", "format1", name+".jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		lines := bytes.Split(bytes.TrimSpace(sample), []byte("\n"))
		checkpoint, entries, saw := lines[0], lines[1:len(lines)-1], lines[len(lines)-1]
		if got := replayLog(t, checkpoint, entries).StateMessage("p0", 0); !includes(parse(t, got), parse(t, saw)) {
			t.Errorf("%s opens as\n%s\nwant all of\n%s", name, got, saw)
		}

		// An older instance refuses a field that it doesn't know. So a new one is
		// omitzero, and a rolling upgrade disturbs only the rooms that use it.
		if got := replayLog(t, checkpoint, nil).Checkpoint(); !bytes.Equal(got, checkpoint) {
			t.Errorf("the checkpoint\n%s\nis now written\n%s", checkpoint, got)
		}
		for _, entry := range entries {
			if events, _ := DecodeEvents(entry); !bytes.Equal(EncodeEvents(events), entry) {
				t.Errorf("the entry\n%s\nis now written\n%s", entry, EncodeEvents(events))
			}
		}
	}
}

func parse(t *testing.T, text []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// includes compares two JSON values, of which the first may have more fields.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for key := range want {
			ok = ok && includes(got[key], want[key])
		}
		return ok
	case []any:
		got, _ := got.([]any)
		return slices.EqualFunc(got, want, includes)
	}
	return got == want
}

func TestWhatANewerVersionWroteIsRefused(t *testing.T) {
	for _, entry := range []string{
		`[{"type":"teleported","seq":1,"at":1,"fact":{}}]`,
		`[{"type":"locked","seq":1,"at":1,"fact":{"locked":true,"until":5}}]`,
	} {
		if _, err := DecodeEvents([]byte(entry)); err == nil {
			t.Errorf("%s was read", entry)
		}
	}
	for _, checkpoint := range []string{`{"format":2}`, `{"format":1,"weather":"rain"}`} {
		if _, err := FromCheckpoint([]byte(checkpoint)); err == nil {
			t.Errorf("%s was read", checkpoint)
		}
	}
}
