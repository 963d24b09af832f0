package sqlite

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// The files in a data folder.
const (
	fileName  = "lianlian.db"
	lockName  = "lianlian.lock"
	probeName = "lianlian.probe"
)

// format is the version of the schema, kept in the file's user_version.
const format = 1

// rewriteFormat is also a write that changes nothing.
var rewriteFormat = fmt.Sprint("PRAGMA user_version = ", format)

//go:embed schema.sql
var schema string

// formatOf returns 0 for a file that has no tables yet, and refuses one that is
// too new. It opens the file read-only, so that such a one is left as it was.
func formatOf(ctx context.Context, path string) (version int, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	err = withConnection(path, "mode=ro", func(conn *sql.DB) error {
		return conn.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version)
	})
	if version > format {
		err = fmt.Errorf("it is in format %d, from a newer lianlian; this one reads format %d.\nRun the newer one", version, format)
	}
	return version, err
}

// explain adds what to do about a data file that can't be used.
func explain(err error) error {
	var code int
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		code = failure.Code() & 0xff // the rest is detail
	}
	switch {
	case code == codes.SQLITE_CORRUPT, code == codes.SQLITE_NOTADB, errors.Is(err, errBadRun):
		return fmt.Errorf("%w\nThe data is damaged. Move the files out of that folder, start the server, and restore a backup", err)
	case code == codes.SQLITE_READONLY, code == codes.SQLITE_CANTOPEN:
		return fmt.Errorf("%w\nThe user who runs lianlian must own that folder and every file in it: see chown", err)
	}
	return err
}

func withConnection(path, options string, use func(*sql.DB) error) error {
	conn, err := connect(path, options)
	if err != nil {
		return err
	}
	return errors.Join(use(conn), conn.Close())
}

func connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Past 64 KB, SQLite would move a statement's journal to a temporary file, and a
	// container may have no folder for one.
	const always = "_pragma=busy_timeout(2000)&_pragma=temp_store(MEMORY)&"
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // C:/… needs the slash too
		RawQuery: always + options,
	}
	return sql.Open("sqlite", uri.String())
}
