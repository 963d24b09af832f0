package room

import (
	"bytes"
	"encoding/json"
	"fmt"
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

var sampleNames = []string{"race", "family", "sprint", "teams", "coop", "solo", "daily", "photo"}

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

// follow returns the first error in reading a checkpoint and then an entry.
func follow(checkpoint, entry []byte) error {
	r, err := FromCheckpoint(checkpoint)
	if err != nil {
		return err
	}
	events, err := DecodeEvents(entry)
	for _, e := range events {
		e.Seq = r.state.Seq + 1
		if err := r.Apply(e); err != nil {
			return err
		}
	}
	return err
}

func TestWhatANewerVersionWroteIsRefused(t *testing.T) {
	checkpoint, _, _ := readSample(t, "race")
	entry := func(name string, fact []byte) string {
		return string(packBytes(packInts(packBytes(nil, name), 1, 1), fact))
	}
	configured := func(old, now string) string {
		return entry("configured", bytes.Replace(mustMarshal(configured{defaultSettings}), []byte(old), []byte(now), 1))
	}
	shuffled := func(gravity string, ring int) string {
		return entry("shuffled", fmt.Appendf(nil, `{"board":%q}`, asText(packInts(packBytes(nil, gravity), ring, 2, 2, 0))))
	}
	for data, want := range map[string]string{
		entry("teleported", []byte(`{}`)):                             "unknown type",
		entry("locked", []byte(`{"locked":true,"until":5}`)):          "unknown field",
		entry("locked", []byte(`{"locked":true}{}`)):                  "more than this version knows",
		entry("matched", packInts(matched{}.pack(nil), 5)):            "more than this version knows",
		entry("matched", matched{}.pack(nil)[:5]):                     "cut short",
		entry("locked", []byte(`{"locked":true}`))[:12]:               "cut short",
		entry("cancelled", []byte(`{"phase":"voting"}`)):              `phase "voting"`,
		entry("joined", []byte(`{"player":{"id":"b9","bot":"ace"}}`)): `bot level "ace"`,
		entry("started", []byte(`{"round":2,"mode":"race"}`)):         "no board",
		entry("shuffled", []byte(`{}`)):                               "no board",
		configured(`"race"`, `"chess"`):                               `mode "chess"`,
		configured(`"normal"`, `"cruel"`):                             `difficulty "cruel"`,
		configured(`"shape":"none"`, `"shape":"kite"`):                `shape "kite"`,
		configured(`"gravity":"none"`, `"gravity":"spiral"`):          `gravity "spiral"`,
		shuffled("spiral", 1):                                         `gravity "spiral"`,
		shuffled("none", 2):                                           `ring "2"`,
	} {
		if err := follow(checkpoint, []byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", data, err, want)
		}
	}
	for _, change := range [][3]string{
		{`"format":1`, `"format":2`, "format 2"},
		{`"format":1`, `"format":1,"weather":"rain"`, "unknown field"},
		{`"mode":"race","teams"`, `"mode":"chess","teams"`, `mode "chess"`},
		{`"mode":"race","gravity"`, `"mode":"chess","gravity"`, `mode "chess"`},
		{`"phase":"playing"`, `"phase":"voting"`, `phase "voting"`},
	} {
		changed := bytes.Replace(checkpoint, []byte(change[0]), []byte(change[1]), 1)
		if _, err := FromCheckpoint(changed); err == nil || !strings.Contains(err.Error(), change[2]) {
			t.Errorf("a checkpoint with %s gave %v, want %s", change[1], err, change[2])
		}
	}
}

// Damaged data may be refused, but what is read can be written and read again.
func FuzzStoredData(f *testing.F) {
	for _, name := range sampleNames {
		checkpoint, entries, _ := readSample(f, name)
		f.Add(checkpoint, slices.Concat(entries...))
	}
	f.Fuzz(func(t *testing.T, checkpoint, entry []byte) {
		if events, err := DecodeEvents(entry); err == nil {
			if _, err := DecodeEvents(EncodeEvents(events)); err != nil {
				t.Error(err)
			}
		}
		if r, err := FromCheckpoint(checkpoint); err == nil {
			if _, err := FromCheckpoint(r.Checkpoint()); err != nil {
				t.Error(err)
			}
		}
	})
}
