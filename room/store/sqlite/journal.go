package sqlite

import (
	"cmp"
	"context"
	"sync"

	"lianlian/room/store"
)

// A journal takes the appends of all rooms, a whole batch to a row. Put straight into
// its room's place in the file, each would cost a page.
//
// What a room has in the journal alone is its tail, of which there is a copy in memory.
// Most tails end unread at the room's next checkpoint. The rest are settled: moved to
// the entries table, so that the journal can be cut.
type journal struct {
	mu    sync.RWMutex
	tails map[string]tail // as committed; only the writer changes them

	// Guarded by the writer's lock.
	last    int64 // the id of the newest row
	version int64 // SQLite's data_version, which changes when another process writes

	// What the open batch has done.
	row    run
	staged map[string]tail // where the zero tail ends one
}

type tail struct {
	head    store.Head // where it ends
	entries run
	since   int64 // the row that has the first of them
}

const (
	// maxTail bounds the memory that a room's tail takes, in bytes.
	maxTail = 64 << 10

	// A step of settling takes a millisecond or two.
	tailsPerStep, rowsPerStep = 16, 128
)

func (j *journal) committedTail(code string) tail {
	j.mu.RLock()
	defer j.mu.RUnlock()
	return j.tails[code]
}

// tail returns a room's tail as the open batch sees it, if it has one.
func (j *journal) tail(code string) (tail, bool) {
	t, staged := j.staged[code]
	if !staged {
		t = j.tails[code]
	}
	return t, t.entries != nil
}

// add puts an entry at the end of a room's tail.
func (j *journal) add(code string, e store.Entry) tail {
	t, begun := j.tail(code)
	if !begun {
		t.since = j.last + 1
	}
	t.head, t.entries = e.Head, t.entries.with(code, e)
	j.staged[code] = t
	return t
}

func (j *journal) append(b *batch, code string, e store.Entry) {
	j.row = j.row.with(code, e)
	if t := j.add(code, e); len(t.entries) > maxTail {
		j.settle(b, code)
	}
}

// drop forgets a room's tail. Its entries stay in the journal, but follow nothing.
func (j *journal) drop(code string) { j.staged[code] = tail{} }

func (j *journal) settle(b *batch, code string) {
	t, ok := j.tail(code)
	if ok && b.exec(`UPDATE rooms SET seq = ?, hash = ? WHERE code = ?`, t.head.Seq, t.head.Hash, code) {
		b.exec(`INSERT INTO entries VALUES (?, ?, ?)`, code, t.head.Seq, []byte(t.entries))
	}
	j.drop(code)
}

// cut takes a step towards having no row up to last, and reports whether there are more.
func (j *journal) cut(b *batch, last int64) (more bool) {
	settled := 0
	for _, tails := range []map[string]tail{j.tails, j.staged} {
		for code := range tails {
			if t, ok := j.tail(code); ok && t.since <= last {
				if j.settle(b, code); settled == tailsPerStep {
					return true
				}
				settled++
			}
		}
	}
	return b.exec(`DELETE FROM journal WHERE id IN (SELECT id FROM journal WHERE id <= ? ORDER BY id LIMIT ?)`, last, rowsPerStep)
}

func (j *journal) begin(b *batch) {
	j.row = j.row[:0]
	clear(j.staged)
	if version := b.number("PRAGMA data_version"); b.err == nil && (j.tails == nil || version != j.version) {
		if j.load(b); b.err == nil {
			j.version = version
		}
	}
}

// load finds the tails again, at the start and after a restore. An entry belongs to one
// if it follows on from its room's head.
func (j *journal) load(b *batch) {
	found := journal{staged: map[string]tail{}}
	heads := map[string]store.Head{}
	var row []byte
	for id := int64(0); b.scan(`SELECT id, entries FROM journal WHERE id > ? ORDER BY id LIMIT 1`, id, &id, &row); {
		found.last = id - 1
		err := run(row).each(func(code string, e store.Entry) {
			head, known := heads[code]
			if !known {
				b.scan(`SELECT seq, hash FROM rooms WHERE code = ?`, code, &head.Seq, &head.Hash)
			}
			if e.After == head {
				head = found.add(code, e).head
			}
			heads[code] = head
		})
		b.err, j.last = cmp.Or(b.err, err), max(j.last, id)
	}
	if b.err == nil {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.tails, j.staged = found.staged, map[string]tail{}
	}
}

func (j *journal) write(b *batch) {
	if len(j.row) > 0 {
		j.last++
		b.exec(`INSERT INTO journal VALUES (?, ?)`, j.last, []byte(j.row))
	}
}

func (j *journal) committed() {
	j.mu.Lock()
	defer j.mu.Unlock()
	for code, t := range j.staged {
		if j.tails[code] = t; t.entries == nil {
			delete(j.tails, code)
		}
	}
}

// cutJournal deletes the rows up to last, having settled the tails that begin in them.
func (w *writer) cutJournal(ctx context.Context, last int64) error {
	return w.repeat(ctx, func(b *batch) bool { return b.journal.cut(b, last) })
}

// newestRow returns what [writer.cutJournal] needs to cut all that is committed by now.
func (w *writer) newestRow() int64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.journal.last
}
