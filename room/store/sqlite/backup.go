package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
)

// Backup writes the rooms in the folder dir to w, as they were at one moment. A
// server may be using the folder. A backup is a database like the store's own.
func Backup(ctx context.Context, dir string, w io.Writer) (rooms int, err error) {
	path := filepath.Join(dir, fileName)
	if found, err := formatOf(ctx, path); err != nil {
		return 0, fmt.Errorf("%s: %w", path, err)
	} else if found == 0 {
		return 0, fmt.Errorf("%s holds no rooms: it has no %s", dir, fileName)
	}
	snapshot, err := newScratch(dir)
	if err != nil {
		return 0, err
	}
	defer snapshot.remove()

	err = withConnection(path, "mode=ro", func(conn *sql.DB) error {
		_, err := conn.ExecContext(ctx, `VACUUM INTO ?`, snapshot.path)
		return err
	})
	if err != nil {
		return 0, fmt.Errorf("copying %s: %w", path, err)
	}
	codes, err := codesIn(ctx, snapshot.path)
	if err != nil {
		return 0, err
	}
	return len(codes), snapshot.copyTo(w)
}

// codesIn checks a whole backup, and lists its rooms.
func codesIn(ctx context.Context, path string) (codes []string, err error) {
	if found, err := formatOf(ctx, path); err != nil {
		return nil, err
	} else if found == 0 {
		return nil, errors.New("it is empty, or another program's")
	}
	err = withConnection(path, "mode=ro", func(conn *sql.DB) error {
		var verdict string
		if err := conn.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		} else if verdict != "ok" {
			return fmt.Errorf("it is damaged: %s", verdict)
		}
		rows, err := conn.QueryContext(ctx, `SELECT code FROM rooms`)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var code string
			if err := rows.Scan(&code); err != nil {
				return err
			}
			codes = append(codes, code)
		}
		return rows.Err()
	})
	return codes, err
}
