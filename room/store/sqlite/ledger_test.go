package sqlite

import (
	"bytes"
	"testing"
	"time"

	"lianlian/room/store"
)

func TestEntriesCountUntilACheckpointReplacesThem(t *testing.T) {
	d := folderWith(t, nil)
	must(t, d.Create(t.Context(), "ROOM", first))
	big := store.NewEntry(first.Head, 1, make([]byte, 50_000))
	must(t, d.Append(t.Context(), "ROOM", big, nil))
	must(t, d.writer.cutJournal(t.Context(), d.writer.newestRow()))
	with, err := d.Tally(t.Context(), store.Rooms, store.Everyone)
	must(t, err)
	must(t, d.Append(t.Context(), "ROOM", store.NewEntry(big.Head, 2, []byte("event")), first.State))
	without, err := d.Tally(t.Context(), store.Rooms, store.Everyone)
	if with.Bytes < 50_000 || without.Bytes != 512+int64(len(first.State)) || err != nil {
		t.Errorf("the room took %d bytes, and then %d, %v", with.Bytes, without.Bytes, err)
	}
}

func TestARestoreBringsTheHoldersBack(t *testing.T) {
	old, fresh := folderWith(t, nil), folderWith(t, nil)
	must(t, old.Create(t.Context(), "ROOM", first))
	_, err := old.Put(t.Context(), store.Shelf{Name: "shelf", TTL: time.Hour}, "ROOM", []byte("value"))
	must(t, err)
	kinds := []string{store.Rooms, "shelf"}
	for _, kind := range kinds {
		must(t, old.Assign(t.Context(), kind, "ROOM", "ann"))
	}
	var backup bytes.Buffer
	_, err = Backup(t.Context(), old.dir, &backup)
	must(t, err)
	_, _, err = Restore(t.Context(), fresh.dir, &backup)
	must(t, err)
	for _, kind := range kinds {
		want, _ := old.Tally(t.Context(), kind, "ann")
		if got, err := fresh.Tally(t.Context(), kind, "ann"); got != want || got.Count != 1 || err != nil {
			t.Errorf("of %s ann holds %+v, want %+v (%v)", kind, got, want, err)
		}
	}
}
