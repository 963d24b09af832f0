package sqlite

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"

	"lianlian/room/store"
)

// A journal takes the appends of all rooms, a whole batch to a row. Put straight into
// its room's place in the file, each would cost a page.
//
// A room's tail is those of its entries that are only in the journal. Memory says which rows
// have them.
// Most tails end unread at the room's next checkpoint. The rest are compacted: moved to
// the entries table, so that the journal can be cut.
type journal struct {
	mu    sync.RWMutex
	tails map[string]tail // as committed; only the writer changes them

	// Guarded by the writer's lock.
	last    int64 // the id of the newest row
	version int64 // SQLite's data_version, which changes when another process writes

	// What the open batch has done.
	row    run
	staged map[string]tail // the zero tail means that a room's is dropped
}

type tail struct {
	head store.Head // where it ends
	rows []int64    // that have its entries, in order
}

const selectHead = `SELECT seq, hash FROM rooms WHERE code = ?`

// A step of cutting takes a few milliseconds.
const tailsPerStep, rowsPerStep = 8, 128

// follow extends a room's log by as much of the tail as follows on from it.
func (t tail) follow(ctx context.Context, from querier, log *store.Log, code string) error {
	if t.rows == nil {
		return nil
	}
	ids, _ := json.Marshal(t.rows) // numbers can't fail
	return follow(ctx, from, log, code, `SELECT entries FROM journal WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`, string(ids))
}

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
	return t, t.rows != nil
}

// extend records that a room's tail goes on to head, in the row with this id.
func (j *journal) extend(code string, head store.Head, id int64) {
	t, begun := j.tail(code)
	if !begun || t.rows[len(t.rows)-1] != id {
		t.rows = append(t.rows, id)
	}
	j.staged[code] = tail{head, t.rows}
}

func (j *journal) append(code string, e store.Entry) {
	j.row = j.row.with(code, e)
	j.extend(code, e.Head, j.last+1)
}

// drop forgets a room's tail. Its entries stay in the journal, where no read finds them.
func (j *journal) drop(code string) { j.staged[code] = tail{} }

func (j *journal) compact(b *batch, code string) {
	t, ok := j.tail(code)
	j.drop(code)
	j.write(b) // the tail may end in this batch
	var log store.Log
	if !ok || !b.scan(selectHead, code, &log.Head.Seq, &log.Head.Hash) {
		return
	}
	// To fail on a damaged row would stop every room's compaction, and bring nothing back.
	if err := t.follow(context.Background(), b.writer.db, &log, code); err != nil && !errors.Is(err, errBadRun) {
		b.err = err
		return
	}
	if log.Head != t.head {
		slog.Error("the journal is damaged, and a room has lost its last events; if it is being played, they will be put back",
			"room", code, "kept", log.Head.Seq, "of", t.head.Seq)
	}
	if log.Entries == nil {
		return
	}
	var compacted run
	for _, e := range log.Entries {
		compacted = compacted.with(code, e)
	}
	b.exec(`INSERT INTO entries VALUES (?, ?, ?)`, code, log.Head.Seq, []byte(compacted))
	b.exec(`UPDATE rooms SET seq = ?, hash = ? WHERE code = ?`, log.Head.Seq, log.Head.Hash, code)
}

// cut takes a step towards having no row up to last, and reports whether there are more.
func (j *journal) cut(b *batch, last int64) (more bool) {
	compacted := 0
	for _, tails := range []map[string]tail{j.tails, j.staged} {
		for code := range tails {
			if t, ok := j.tail(code); ok && t.rows[0] <= last {
				j.compact(b, code)
				if compacted++; compacted == tailsPerStep {
					return true
				}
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
		err := run(row).each(func(e packed) {
			code := string(e.code)
			head, known := heads[code]
			if !known {
				b.scan(selectHead, code, &head.Seq, &head.Hash)
			}
			if e.after.is(head) {
				head = e.head.unpack()
				found.extend(code, head, id)
			}
			heads[code] = head
		})
		// Damage stops a server from starting, but one that is running has rooms to put back.
		if j.last = max(j.last, id); j.tails == nil {
			b.err = cmp.Or(b.err, err)
		}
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
		j.row = j.row[:0]
	}
}

func (j *journal) committed() {
	j.mu.Lock()
	defer j.mu.Unlock()
	for code, t := range j.staged {
		if j.tails[code] = t; t.rows == nil {
			delete(j.tails, code)
		}
	}
}

// cutJournal deletes the rows up to last, having compacted the tails that begin in them.
func (w *writer) cutJournal(ctx context.Context, last int64) error {
	return w.repeat(ctx, func(b *batch) bool { return b.journal.cut(b, last) })
}

// newestRow returns what [writer.cutJournal] needs to cut all that is committed by now.
func (w *writer) newestRow() int64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.journal.last
}
