package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"lianlian/room/store/internal/groupcommit"
)

// A writer makes every change to the file, and commits whatever is waiting in one
// transaction.
type writer struct {
	queue   *groupcommit.Queue[change]
	journal journal
	failing atomic.Bool // a commit has failed, usually for want of space

	mu         sync.Mutex // held for the length of a transaction
	db         *sql.DB
	statements map[string]*sql.Stmt
}

// A change may return an error of its own, having changed nothing.
type change func(*batch) error

func startWriter(ctx context.Context, path string, fresh bool) (*writer, error) {
	// In WAL mode, NORMAL keeps every commit through the death of the process. Only a
	// power cut can take the last few. The WAL is emptied long before it reaches these
	// 64 MB, unless a backup holds it up; the size limit then gives the space back.
	conn, err := connect(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(1)"+
		"&_pragma=wal_autocheckpoint(16384)&_pragma=journal_size_limit(67108864)")
	if err != nil {
		return nil, err
	}
	conn.SetMaxOpenConns(1)                                    // BEGIN and COMMIT below rely on it
	setup := "BEGIN IMMEDIATE;" + rewriteFormat + "; ROLLBACK" // proves that the file may be written, even on a full disk
	if fresh {
		setup = "BEGIN IMMEDIATE;" + schema + rewriteFormat + "; COMMIT"
	}
	if _, err := conn.ExecContext(ctx, setup); err != nil {
		return nil, errors.Join(explain(err), conn.Close())
	}
	if err := addLedger(ctx, conn); err != nil {
		return nil, errors.Join(explain(err), conn.Close())
	}
	w := &writer{db: conn, statements: map[string]*sql.Stmt{}}
	w.queue = groupcommit.Start(w.commit)
	// The first batch reads the journal, which no reader may go without.
	if err := w.do(ctx, func(*batch) error { return nil }); err != nil {
		return nil, errors.Join(explain(err), w.close())
	}
	return w, nil
}

// do returns once c is committed. If ctx ends first, it may still be.
func (w *writer) do(ctx context.Context, c change) error { return w.queue.Do(ctx, c) }

// repeat does one step after another, for work that would hold up play if it were
// done at once.
func (w *writer) repeat(ctx context.Context, step func(*batch) (more bool)) error {
	for {
		var more bool
		if err := w.do(ctx, func(b *batch) error { more = step(b); return nil }); err != nil || !more {
			return err
		}
	}
}

func (w *writer) commit(requests []groupcommit.Request[change]) {
	w.mu.Lock()
	defer w.mu.Unlock()
	b := &batch{writer: w, journal: &w.journal}
	results := make([]error, len(requests))
	b.exec("BEGIN IMMEDIATE")
	b.journal.begin(b)
	for i, r := range requests {
		results[i] = r.Write(b)
	}
	b.journal.write(b)
	b.exec("COMMIT")
	if b.err == nil {
		b.journal.committed()
	} else {
		w.failing.Store(true)
		// After some errors SQLite has rolled back already, and says so here.
		_, _ = w.db.ExecContext(context.Background(), "ROLLBACK")
	}
	for i, r := range requests {
		r.Answer(cmp.Or(b.err, results[i]))
	}
}

func (w *writer) close() error {
	w.queue.Close()
	return w.db.Close()
}
