package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"
)

const (
	// maxBatch keeps one transaction short, so that its first write isn't kept
	// waiting by the last.
	maxBatch = 256

	// commitPeriod is the least time from one commit to the next, in which a busy
	// server gathers a batch.
	commitPeriod = 2 * time.Millisecond
)

var errClosed = errors.New("the store is closed")

// A writer makes every change to the file. It commits whatever is waiting in
// one transaction, so a busy server pays for far fewer commits than it makes
// changes, and an idle one commits at once.
type writer struct {
	db      *sql.DB
	queue   chan write
	closing chan struct{}
	closed  chan struct{}
	failing atomic.Bool // a commit has failed, usually for want of space

	// Owned by the writer's goroutine.
	statements map[string]*sql.Stmt
}

// A write is one change. It may return an error of its own, having changed
// nothing.
type write struct {
	change func(*batch) error
	result chan error
}

func startWriter(ctx context.Context, path string, fresh bool) (*writer, error) {
	// In WAL mode, NORMAL keeps every commit through the death of the process.
	// Only a power cut can take the last few. The size limit gives back the space
	// that the WAL takes while a backup holds it up.
	conn, err := connect(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(1)"+
		"&_pragma=journal_size_limit(16777216)")
	if err != nil {
		return nil, err
	}
	conn.SetMaxOpenConns(1) // BEGIN and COMMIT below rely on it
	w := &writer{
		db:         conn,
		queue:      make(chan write, maxBatch),
		closing:    make(chan struct{}),
		closed:     make(chan struct{}),
		statements: map[string]*sql.Stmt{},
	}
	setup := "BEGIN IMMEDIATE;" + rewriteFormat + "; ROLLBACK" // proves that the file may be written, even on a full disk
	if fresh {
		setup = "BEGIN IMMEDIATE;" + schema + rewriteFormat + "; COMMIT"
	}
	if _, err := conn.ExecContext(ctx, setup); err != nil {
		return nil, errors.Join(explain(err), conn.Close())
	}
	go w.run()
	return w, nil
}

// do returns once change is committed. If ctx ends first, it may still be.
func (w *writer) do(ctx context.Context, change func(*batch) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	result := make(chan error, 1)
	for queue := w.queue; ; queue = nil {
		select {
		case queue <- write{change, result}:
		case err := <-result:
			return err
		case <-w.closed:
			return errClosed
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (w *writer) run() {
	defer close(w.closed)
	for last := (time.Time{}); ; {
		select {
		case <-w.closing:
			return
		case first := <-w.queue:
			if len(w.queue) < maxBatch/2 {
				time.Sleep(commitPeriod - time.Since(last))
			}
			last = time.Now()
			writes := []write{first}
			for len(w.queue) > 0 && len(writes) < maxBatch {
				writes = append(writes, <-w.queue)
			}
			w.commit(writes)
		}
	}
}

func (w *writer) commit(writes []write) {
	b := &batch{writer: w}
	results := make([]error, len(writes))
	b.exec("BEGIN IMMEDIATE")
	for i, write := range writes {
		results[i] = write.change(b)
	}
	b.exec("COMMIT")
	if b.err != nil {
		w.failing.Store(true)
		// After some errors SQLite has rolled back already, and says so here.
		_, _ = w.db.ExecContext(context.Background(), "ROLLBACK")
	}
	for i, write := range writes {
		write.result <- cmp.Or(b.err, results[i])
	}
}

func (w *writer) close() error {
	close(w.closing)
	<-w.closed
	return w.db.Close()
}

// A batch is the open transaction. After its first error it does nothing more,
// and every write in it gets that error.
type batch struct {
	writer *writer
	err    error
}

// exec runs a statement and reports whether it changed any row.
func (b *batch) exec(query string, args ...any) (changed bool) {
	if b.err != nil {
		return false
	}
	rows, err := b.writer.exec(query, args)
	b.err = err
	return rows > 0
}

// count runs a query whose answer is one number.
func (b *batch) count(query string) (n int) {
	if b.err == nil {
		b.err = b.writer.db.QueryRowContext(context.Background(), query).Scan(&n)
	}
	return n
}

func (w *writer) exec(query string, args []any) (rows int64, err error) {
	ctx := context.Background() // a batch belongs to no one caller
	statement := w.statements[query]
	if statement == nil {
		if statement, err = w.db.PrepareContext(ctx, query); err != nil {
			return 0, err
		}
		w.statements[query] = statement
	}
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
