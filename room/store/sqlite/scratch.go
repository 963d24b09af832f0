package sqlite

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const scratchPrefix = "lianlian-scratch-"

// A scratch is a database that lasts for one backup or restore. It is in the
// data folder, since a container may be able to write nowhere else.
type scratch struct{ path string }

func newScratch(dir string) (scratch, error) {
	folder, err := os.MkdirTemp(dir, scratchPrefix)
	return scratch{filepath.Join(folder, fileName)}, err
}

func (s scratch) remove() { _ = os.RemoveAll(filepath.Dir(s.path)) }

func (s scratch) copyTo(w io.Writer) error {
	file, err := os.Open(s.path)
	if err != nil {
		return err
	}
	_, err = io.Copy(w, file)
	return errors.Join(err, file.Close())
}

func (s scratch) copyFrom(r io.Reader) error {
	file, err := os.OpenFile(s.path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, r)
	return errors.Join(err, file.Close())
}

// removeOldScratch clears up after a backup or restore that was killed. None runs
// for as long as a day, so a file that old is not in use.
func removeOldScratch(dir string, now time.Time) {
	entries, _ := os.ReadDir(dir) // the next sweep tries again
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && isScratch(entry) && now.Sub(info.ModTime()) > 24*time.Hour {
			scratch{filepath.Join(dir, entry.Name(), fileName)}.remove()
		}
	}
}

func isScratch(entry os.DirEntry) bool {
	return entry.IsDir() && strings.HasPrefix(entry.Name(), scratchPrefix)
}
