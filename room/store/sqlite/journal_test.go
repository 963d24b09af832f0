package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"lianlian/room/store"
)

// A model is what one room's log should be.
type model struct {
	code string
	log  store.Log
}

func newModel(t *testing.T, d *db, code string) *model {
	must(t, d.Create(t.Context(), code, first))
	return &model{code, store.Log{Checkpoint: &first, Head: first.Head}}
}

func (m *model) append(t *testing.T, d *db, checkpoint []byte) {
	e := store.NewEntry(m.log.Head, m.log.Head.Seq+1, fmt.Append(nil, m.code, m.log.Head.Seq))
	if err := d.Append(t.Context(), m.code, e, checkpoint); err != nil {
		t.Errorf("appending to %s: %v", m.code, err)
	}
	if checkpoint != nil {
		m.log = store.Log{Checkpoint: &store.Checkpoint{Head: e.After, State: checkpoint}}
	}
	m.log.Entries, m.log.Head = append(m.log.Entries, e), e.Head
}

func (m *model) check(t *testing.T, d *db) {
	if log, err := d.Read(t.Context(), m.code, store.Head{}); err != nil || !reflect.DeepEqual(log, m.log) {
		t.Errorf("%s is\n%+v, %v; want\n%+v", m.code, log, err, m.log)
	}
	if log, err := d.Read(t.Context(), m.code, m.log.Head); err != nil || !reflect.DeepEqual(log, store.Log{Head: m.log.Head}) {
		t.Errorf("after its own head, %s has %+v, %v", m.code, log, err)
	}
}

func TestALogIsWholeWhereverItsEntriesAre(t *testing.T) {
	dir := t.TempDir()
	var rooms []*model
	for life := range uint64(4) {
		d, err := open(t.Context(), dir, store.Retention{}, time.Now)
		must(t, err)
		for range 6 {
			rooms = append(rooms, newModel(t, d, fmt.Sprint("ROOM", len(rooms))))
		}
		var playing sync.WaitGroup
		for i, m := range rooms {
			playing.Go(func() {
				random := rand.New(rand.NewPCG(life, uint64(i)))
				for range 20 {
					switch m.check(t, d); random.IntN(12) {
					case 0:
						m.append(t, d, fmt.Append(nil, "state ", m.log.Head))
					case 1:
						if err := d.writer.cutJournal(t.Context(), d.writer.newestRow()-random.Int64N(5)); err != nil {
							t.Error(err)
						}
					default:
						m.append(t, d, nil)
					}
				}
			})
		}
		playing.Wait()
		must(t, d.Close())
	}
}

func TestACutEmptiesTheJournalAndItsMemory(t *testing.T) {
	d := folderWith(t, map[string]int{"ROOM": 2 * rowsPerStep, "OTHER": 1})
	must(t, d.writer.cutJournal(t.Context(), d.writer.newestRow()))
	var rows int
	must(t, d.readers.QueryRow(`SELECT count(*) FROM journal`).Scan(&rows))
	if log := logsOf(t, d, "ROOM")[0]; rows != 0 || len(d.writer.journal.tails) != 0 || len(log.Entries) != 2*rowsPerStep {
		t.Errorf("%d rows and %d tails are left, and the room has %d entries", rows, len(d.writer.journal.tails), len(log.Entries))
	}
}

func TestARunningServerAppendsToWhatARestoreHasLeft(t *testing.T) {
	lost, running := folderWith(t, nil), folderWith(t, nil)
	restored, stale, kept := newModel(t, lost, "BEHIND"), newModel(t, running, "BEHIND"), newModel(t, running, "KEPT")
	for _, m := range []*model{stale, kept} {
		m.append(t, running, nil)
	}
	for range 3 {
		restored.append(t, lost, nil)
	}
	_, _, err := Restore(t.Context(), running.dir, bytes.NewReader(backupOf(t, lost)))
	must(t, err)

	if log, err := running.Read(t.Context(), "BEHIND", stale.log.Head); err != nil || log.Head != restored.log.Head {
		t.Errorf("a replica reads %+v, %v", log, err)
	}
	if err := running.Append(t.Context(), "BEHIND", store.NewEntry(stale.log.Head, 2, []byte("fork")), nil); !errors.Is(err, store.ErrConflict) {
		t.Errorf("an append to the replaced log gave %v", err)
	}
	for _, m := range []*model{restored, kept} {
		m.append(t, running, nil)
		m.check(t, running)
	}
}

func TestEmptyingTheWALLetsItStartOver(t *testing.T) {
	d := folderWith(t, map[string]int{"ROOM": 100})
	version := d.writer.journal.version
	d.emptyWAL(t.Context())
	must(t, d.Create(t.Context(), "NEXT", first))
	if d.writer.journal.version != version {
		t.Error("the writer took that for another process's write, and read the whole journal again")
	}
	var busy, frames, copied int
	must(t, d.readers.QueryRow(`PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &frames, &copied))
	if frames > 20 {
		t.Errorf("the WAL has %d pages", frames)
	}
}

func TestARunThatIsCutShortIsAnError(t *testing.T) {
	whole := run(nil).with("ROOM", store.NewEntry(first.Head, 300, []byte("event")))
	for size := 1; size < len(whole); size++ {
		if err := whole[:size].each(func(packed) { t.Errorf("%d bytes made an entry", size) }); !errors.Is(err, errBadRun) {
			t.Errorf("%d bytes gave %v", size, err)
		}
	}
}

func TestADamagedJournalSaysWhatToDo(t *testing.T) {
	dir := t.TempDir()
	d, err := open(t.Context(), dir, store.Retention{}, time.Now)
	must(t, err)
	newModel(t, d, "ROOM").append(t, d, nil)
	must(t, d.writer.do(t.Context(), func(b *batch) error {
		b.exec(`UPDATE journal SET entries = substr(entries, 1, 20)`)
		return nil
	}))
	must(t, d.Close())
	if _, err := Open(t.Context(), dir, store.Retention{}); err == nil || !strings.Contains(err.Error(), "restore a backup") {
		t.Errorf("Open gave %v", err)
	}
}

func TestADamagedRowCostsARunningServerOnlyWhatWasInIt(t *testing.T) {
	for name, reload := range map[string]bool{"as it is": false, "after another process has written": true} {
		t.Run(name, func(t *testing.T) {
			d, err := open(t.Context(), t.TempDir(), store.Retention{}, time.Now)
			must(t, err)
			hurt, spared := newModel(t, d, "HURT"), newModel(t, d, "SPARED")
			hurt.append(t, d, nil)
			kept := *hurt
			hurt.append(t, d, nil)
			must(t, d.writer.do(t.Context(), func(b *batch) error {
				b.exec(`UPDATE journal SET entries = substr(entries, 1, 20) WHERE id = ?`, b.journal.last)
				if reload {
					b.journal.version--
				}
				return nil
			}))
			spared.append(t, d, nil)

			must(t, d.writer.cutJournal(t.Context(), d.writer.newestRow()))
			spared.check(t, d)
			kept.check(t, d)
			must(t, d.Restore(t.Context(), "HURT", store.Checkpoint{Head: hurt.log.Head, State: []byte("its replica's")}))
			must(t, d.Close())
			d, err = open(t.Context(), d.dir, store.Retention{}, time.Now)
			must(t, err)
			must(t, d.Close())
		})
	}
}
