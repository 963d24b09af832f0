package format1_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lianlian/room/internal/format1"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

// Each sample is a room as format 1 stored it: a checkpoint from mid-round, entries as
// quoted strings, and what a player saw at the end. Never write them again.
func TestFormat1StillOpens(t *testing.T) {
	for _, name := range sampleNames {
		checkpoint, entries, saw := readSample(t, name)
		if got := roomtest.ReplayLog(t, checkpoint, entries).StateJSON("p0", 0); !roomtest.Includes(roomtest.Parse(t, got), roomtest.Parse(t, saw)) {
			t.Errorf("%s opens as\n%s\nwant all of\n%s", name, got, saw)
		}

		// An older instance refuses a field that it doesn't know. So a new one is
		// omitzero, and a rolling upgrade disturbs only the rooms that use it.
		if got := roomtest.ReplayLog(t, checkpoint, nil).Checkpoint(); !roomtest.SameJSON(t, got, checkpoint) {
			t.Errorf("the checkpoint\n%s\nis now written\n%s", checkpoint, got)
		}
		for _, entry := range entries {
			if events, _ := format1.ReadEvents(modes.Book, entry); !sameEntries(t, format1.WriteEvents(events), entry) {
				t.Errorf("the entry\n%q\nis now written\n%q", entry, format1.WriteEvents(events))
			}
		}
	}
}

// sameEntries compares byte for byte, but for the order of members in JSON.
func sameEntries(t *testing.T, got, want []byte) bool {
	t.Helper()
	return slices.EqualFunc(format1.PartsOf(got), format1.PartsOf(want), func(got, want []byte) bool {
		return bytes.Equal(got, want) || len(got) == len(want) && roomtest.SameJSON(t, got, want)
	})
}

var sampleNames = []string{"race", "family", "sprint", "teams", "coop", "solo", "daily", "photo"}

func readSample(tb testing.TB, name string) (checkpoint []byte, entries [][]byte, saw []byte) {
	tb.Helper()
	sample, err := os.ReadFile(filepath.Join("..", "..", "testdata", "format1", name+".txt"))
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

// follow returns the first error in reading a checkpoint and then an entry.
func follow(checkpoint, entry []byte) error {
	r, err := format1.ReadCheckpoint(modes.Book, checkpoint)
	if err != nil {
		return err
	}
	events, err := format1.ReadEvents(modes.Book, entry)
	for _, e := range events {
		e.Seq = r.Seq + 1
		if err := r.Apply(e); err != nil {
			return err
		}
	}
	return err
}

func TestWhatANewerVersionWroteIsRefused(t *testing.T) {
	checkpoint, _, _ := readSample(t, "race")
	entry := func(name string, fact []byte) string {
		return string(format1.PackBytes(format1.PackInts(format1.PackBytes(nil, name), 1, 1), string(fact)))
	}
	configured := func(old, now string) string {
		return entry("configured", bytes.Replace(format1.Marshal(game.Configured{Settings: modes.Book.DefaultSettings()}), []byte(old), []byte(now), 1))
	}
	shuffled := func(gravity string, ring int) string {
		board, _ := format1.AsText(format1.PackInts(format1.PackBytes(nil, gravity), ring, 2, 2, 0))
		return entry("shuffled", fmt.Appendf(nil, `{"board":%s}`, board))
	}
	for data, want := range map[string]string{
		entry("teleported", []byte(`{}`)):                                                       "unknown type",
		entry("locked", []byte(`{"locked":true,"until":5}`)):                                    "unknown object member",
		entry("locked", []byte(`{"locked":true}{}`)):                                            "after top-level value",
		entry("matched", format1.PackBytes(format1.PackMatched(game.Matched{}), `{"combo":2}`)): "more than this version knows",
		entry("matched", format1.PackMatched(game.Matched{})[:5]):                               "cut short",
		entry("locked", []byte(`{"locked":true}`))[:12]:                                         "cut short",
		entry("cancelled", []byte(`{"phase":"voting"}`)):                                        `phase "voting"`,
		entry("joined", []byte(`{"player":{"id":"b9","bot":"ace"}}`)):                           `bot level "ace"`,
		entry("started", []byte(`{"round":2,"mode":"race"}`)):                                   "no board",
		entry("shuffled", []byte(`{}`)):                                                         "no board",
		configured(`"race"`, `"chess"`):                                                         `mode "chess"`,
		configured(`"normal"`, `"cruel"`):                                                       `difficulty "cruel"`,
		configured(`"shape":"none"`, `"shape":"kite"`):                                          `shape "kite"`,
		configured(`"gravity":"none"`, `"gravity":"spiral"`):                                    `gravity "spiral"`,
		shuffled("spiral", 1):                                                                   `gravity "spiral"`,
		shuffled("none", 2):                                                                     `ring "2"`,
	} {
		if err := follow(checkpoint, []byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", data, err, want)
		}
	}
	for _, change := range [][3]string{
		{`"format":1`, `"format":2`, "format 2"},
		{`"format":1`, `"format":1,"weather":"rain"`, "unknown object member"},
		{`"mode":"race","teams"`, `"mode":"chess","teams"`, `mode "chess"`},
		{`"mode":"race","gravity"`, `"mode":"chess","gravity"`, `mode "chess"`},
		{`"phase":"playing"`, `"phase":"voting"`, `phase "voting"`},
	} {
		changed := bytes.Replace(checkpoint, []byte(change[0]), []byte(change[1]), 1)
		if _, err := format1.ReadCheckpoint(modes.Book, changed); err == nil || !strings.Contains(err.Error(), change[2]) {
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
		if events, err := format1.ReadEvents(modes.Book, entry); err == nil {
			if _, err := format1.ReadEvents(modes.Book, format1.WriteEvents(events)); err != nil {
				t.Error(err)
			}
		}
		if r, err := format1.ReadCheckpoint(modes.Book, checkpoint); err == nil {
			if _, err := format1.ReadCheckpoint(modes.Book, format1.WriteCheckpoint(r)); err != nil {
				t.Error(err)
			}
		}
	})
}
