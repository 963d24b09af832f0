package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lianlian/room/store"
)

var first = store.FirstCheckpoint([]byte("state"))

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRoomsOutliveTheProcess(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "连连看 100% ?#", "new")
	d, err := Open(t.Context(), dir, store.Retention{})
	must(t, err)
	entry := store.NewEntry(first.Head, 1, []byte("event"))
	must(t, d.Create(t.Context(), "ROOM", first))
	must(t, d.Append(t.Context(), "ROOM", entry, nil))
	if _, err := Open(t.Context(), dir, store.Retention{}); !errors.Is(err, errInUse) {
		t.Fatalf("a second Open gave %v", err)
	}
	must(t, d.Close())

	d, err = Open(t.Context(), dir, store.Retention{})
	must(t, err)
	defer d.Close()
	if log, err := d.Read(t.Context(), "ROOM", store.Head{}); err != nil || log.Head != entry.Head {
		t.Fatalf("the room is %+v, %v", log, err)
	}
}

// The sample is a backup, and so also a data file, as format 1 wrote it. Never
// write it again.
func TestFormat1StillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/format1.db")
	must(t, err)
	kept, restored := t.TempDir(), t.TempDir()
	fresh, err := Open(t.Context(), restored, store.Retention{})
	must(t, errors.Join(err, fresh.Close()))
	must(t, os.WriteFile(filepath.Join(kept, fileName), sample, 0o600))
	_, _, err = Restore(t.Context(), restored, bytes.NewReader(sample))
	must(t, err)
	for _, dir := range []string{kept, restored} {
		d, err := open(t.Context(), dir, store.Retention{}, func() time.Time { return time.Unix(0, 0) }) // before it expires
		must(t, err)
		log, err := d.Read(t.Context(), "ROOM", store.Head{})
		if err != nil || string(log.Checkpoint.State) != "state" || len(log.Entries) != 2 ||
			string(log.Entries[0].Data) != "event" || string(log.Entries[1].Data) != "in the journal" {
			t.Fatalf("the room opens as %+v, %v", log, err)
		}
		value, err := d.Get(t.Context(), store.Shelf{Name: "shelf"}, "key")
		leaders, _ := d.Leaders(t.Context(), "day", 1)
		if string(value) != "value" || len(leaders) != 1 {
			t.Fatalf("the record opens as %q, %v, and the ranking as %v", value, err, leaders)
		}
		for _, kind := range []string{store.Rooms, "shelf"} {
			if counted, err := d.Tally(t.Context(), kind, store.Everyone); counted.Count != 1 || err != nil {
				t.Errorf("of %s the ledger has %+v, %v", kind, counted, err)
			}
		}
		must(t, errors.Join(d.Append(t.Context(), "ROOM", store.NewEntry(log.Head, 3, []byte("more")), nil), d.Close()))
	}
}

func TestWhatAKilledBackupLeftIsRemoved(t *testing.T) {
	dir := t.TempDir()
	_, err := newScratch(dir)
	must(t, errors.Join(err, os.Mkdir(filepath.Join(dir, "my backups"), 0o700)))
	for days, want := range []int{2, 1} {
		removeOldScratch(dir, time.Now().Add(time.Duration(days)*25*time.Hour))
		if left, _ := os.ReadDir(dir); len(left) != want {
			t.Errorf("after %d days the folder holds %v", days, left)
		}
	}
}

func TestAFileThatIsNotOursToReadIsLeftAlone(t *testing.T) {
	spoilers := map[string]func(path string){
		"from a newer lianlian": func(path string) {
			conn, err := connect(path, "")
			must(t, err)
			_, err = conn.Exec("PRAGMA journal_mode = WAL; PRAGMA user_version = 2")
			must(t, errors.Join(err, conn.Close()))
		},
		"Move the files out": func(path string) {
			must(t, os.WriteFile(path, bytes.Repeat([]byte("a shopping list\n"), 100), 0o600))
		},
	}
	for want, spoil := range spoilers {
		dir := t.TempDir()
		path := filepath.Join(dir, fileName)
		spoil(path)
		before, _ := os.ReadFile(path)
		if _, err := Open(t.Context(), dir, store.Retention{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Open gave %v, want it to say %q", err, want)
		}
		if _, _, err := Restore(t.Context(), dir, strings.NewReader("")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Restore gave %v, want it to say %q", err, want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("the file that is %s was changed", want)
		}
	}
}

func TestRoomsExpireUnlessTheyAreUsed(t *testing.T) {
	var days atomic.Int64
	d, err := open(t.Context(), t.TempDir(), store.Retention{}, func() time.Time { return time.Unix(days.Load()*24*60*60, 0) })
	must(t, err)
	defer d.Close()
	entry := store.NewEntry(first.Head, 1, []byte("event"))
	for _, code := range []string{"IDLE", "READ", "WRITTEN"} {
		must(t, d.Create(t.Context(), code, first))
	}
	must(t, d.Append(t.Context(), "IDLE", entry, nil))
	for _, ttl := range []time.Duration{time.Hour, 9 * 24 * time.Hour} {
		_, err = d.Put(t.Context(), store.Shelf{TTL: ttl}, ttl.String(), []byte("value"))
		must(t, errors.Join(err, d.Enter(t.Context(), ttl.String(), store.Entrant{}, ttl)))
	}

	days.Store(6)
	_, err = d.Read(t.Context(), "READ", first.Head)
	must(t, errors.Join(err, d.Append(t.Context(), "WRITTEN", entry, nil)))
	_, err = d.Read(t.Context(), "IDLE", store.Head{}) // a mere look
	must(t, err)
	days.Store(8)
	must(t, d.sweep(t.Context()))

	var left string
	must(t, d.readers.QueryRow(`SELECT group_concat(room, ' ') FROM (
		SELECT code AS room FROM rooms UNION SELECT room FROM checkpoints UNION SELECT room FROM entries)`).Scan(&left))
	if left += " " + d.countRecords(t); left != "READ WRITTEN 1 1" {
		t.Fatalf("the file still has rows for %q", left)
	}
}

func TestAFileThatCannotBeWrittenFailsTheHeartbeat(t *testing.T) {
	d := folderWith(t, nil)
	for _, readOnly := range []bool{true, false} {
		_, err := d.writer.db.Exec(fmt.Sprint("PRAGMA query_only = ", readOnly))
		must(t, err)
		_ = d.Create(t.Context(), "ROOM", first)
		if _, err := d.Beat(t.Context(), "process", time.Second); (err != nil) != readOnly {
			t.Errorf("read-only: %v, the beat gave %v", readOnly, err)
		}
	}
}

func TestAFullDiskRefusesWritesAndRecovers(t *testing.T) {
	d, err := open(t.Context(), t.TempDir(), store.Retention{}, time.Now)
	must(t, err)
	defer d.Close()
	must(t, d.Create(t.Context(), "ROOM", first))
	big := store.NewEntry(first.Head, 1, make([]byte, 1<<20))

	_, err = d.writer.db.Exec("PRAGMA max_page_count = 1")
	must(t, err)
	if err := d.Append(t.Context(), "ROOM", big, nil); err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatalf("the append gave %v", err)
	}
	if log, err := d.Read(t.Context(), "ROOM", first.Head); err != nil || log.Head != first.Head {
		t.Fatalf("half an append was kept: %+v, %v", log, err)
	}

	_, err = d.writer.db.Exec("PRAGMA max_page_count = 100000")
	must(t, errors.Join(err, d.Append(t.Context(), "ROOM", big, nil)))
}

func TestARecordThatExpiresDuringAPutIsStillReturned(t *testing.T) {
	var seconds atomic.Int64
	d, err := open(t.Context(), t.TempDir(), store.Retention{}, func() time.Time { return time.Unix(seconds.Add(1), 0) })
	must(t, err)
	defer d.Close()
	shelf := store.Shelf{Name: "brief", TTL: 2 * time.Second} // which is two looks at that clock
	for range 4 {
		if kept, err := d.Put(t.Context(), shelf, "key", []byte("value")); err != nil || string(kept) != "value" {
			t.Fatalf("got %q, %v", kept, err)
		}
	}
}
