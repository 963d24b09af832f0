package sqlite

import (
	"context"
	"database/sql"
	"errors"
)

// A batch is the open transaction. After its first error it does nothing more, and
// every change in it gets that error. Many callers share it, so none's context may end it.
type batch struct {
	writer  *writer
	journal *journal
	err     error
}

// exec runs a statement and reports whether it changed any row.
func (b *batch) exec(query string, args ...any) (changed bool) {
	statement := b.prepare(query)
	if b.err != nil {
		return false
	}
	result, err := statement.ExecContext(context.Background(), args...)
	var rows int64
	if err == nil {
		rows, err = result.RowsAffected()
	}
	b.err = err
	return rows > 0
}

// number runs a query whose answer is one number.
func (b *batch) number(query string, args ...any) (n int64) {
	if statement := b.prepare(query); b.err == nil {
		b.err = statement.QueryRowContext(context.Background(), args...).Scan(&n)
	}
	return n
}

// scan runs a query and reports whether it had a row, which it puts into columns.
func (b *batch) scan(query string, arg any, columns ...any) (found bool) {
	statement := b.prepare(query)
	if b.err != nil {
		return false
	}
	err := statement.QueryRowContext(context.Background(), arg).Scan(columns...)
	if !errors.Is(err, sql.ErrNoRows) {
		b.err = err
	}
	return err == nil
}

func (b *batch) prepare(query string) *sql.Stmt {
	w := b.writer
	if b.err == nil && w.statements[query] == nil {
		w.statements[query], b.err = w.db.PrepareContext(context.Background(), query)
	}
	return w.statements[query]
}
