package room

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Each sample is a room as format 1 stored it: a checkpoint from mid-round, entries as
// quoted strings, and what a player saw at the end. Never write them again.
func TestFormat1StillOpens(t *testing.T) {
	for _, name := range sampleNames {
		checkpoint, entries, saw := readSample(t, name)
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
				t.Errorf("the entry\n%q\nis now written\n%q", entry, EncodeEvents(events))
			}
		}
	}
}

var sampleNames = []string{"race", "family", "sprint", "teams", "coop", "solo", "daily"}

func readSample(tb testing.TB, name string) (checkpoint []byte, entries [][]byte, saw []byte) {
	tb.Helper()
	sample, err := os.ReadFile(filepath.Join("testdata", "format1", name+".txt"))
	if err != nil {
		tb.Fatal(err)
	}
	lines := bytes.Split(bytes.TrimSpace(sample), []byte("\n"))
	for _, line := range lines[1 : len(lines)-1] {
		entry, err := strconv.Unquote(string(line))
		if err != nil {
			tb.Fatal(err)
		}
		entries = append(entries, []byte(entry))
	}
	return lines[0], entries, lines[len(lines)-1]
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
	entry := func(name string, fact []byte) []byte { return packBytes(packInts(packBytes(nil, name), 1, 1), fact) }
	for data, want := range map[string]string{
		string(entry("teleported", []byte(`{}`))):                    "unknown type",
		string(entry("locked", []byte(`{"locked":true,"until":5}`))): "unknown field",
		string(entry("matched", packInts(matched{}.pack(nil), 5))):   "more than this version knows",
		string(entry("matched", matched{}.pack(nil)[:5])):            "cut short",
		string(entry("locked", []byte(`{"locked":true}`))[:12]):      "cut short",
	} {
		if _, err := DecodeEvents([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", data, err, want)
		}
	}
	for _, checkpoint := range []string{`{"format":2}`, `{"format":1,"settings":{"mode":"race"},"weather":"rain"}`, `{"format":1,"settings":{"mode":"chess"}}`} {
		if _, err := FromCheckpoint([]byte(checkpoint)); err == nil {
			t.Errorf("%s was read", checkpoint)
		}
	}
}

// Damaged data may be refused, but what is read can be written and read again.
func FuzzStoredData(f *testing.F) {
	for _, name := range sampleNames {
		checkpoint, entries, _ := readSample(f, name)
		f.Add(checkpoint)
		f.Add(slices.Concat(entries...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if events, err := DecodeEvents(data); err == nil {
			if _, err := DecodeEvents(EncodeEvents(events)); err != nil {
				t.Error(err)
			}
		}
		if r, err := FromCheckpoint(data); err == nil {
			if _, err := FromCheckpoint(r.Checkpoint()); err != nil {
				t.Error(err)
			}
		}
	})
}
