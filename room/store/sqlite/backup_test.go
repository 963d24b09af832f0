package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianlian/room/store"
)

// folderWith opens a store whose rooms each have so many entries, made long ago.
func folderWith(t *testing.T, rooms map[string]int) *db {
	t.Helper()
	d, err := open(t.Context(), t.TempDir(), store.Retention{}, func() time.Time { return time.Unix(0, 0) })
	must(t, err)
	t.Cleanup(func() { must(t, d.Close()) })
	for code, entries := range rooms {
		must(t, d.Create(t.Context(), code, first))
		for head := first.Head; entries > 0; entries-- {
			e := store.NewEntry(head, head.Seq+1, []byte("event"))
			must(t, d.Append(t.Context(), code, e, nil))
			head = e.Head
		}
	}
	return d
}

func backupOf(t *testing.T, d *db) []byte {
	t.Helper()
	var backup bytes.Buffer
	_, err := Backup(t.Context(), d.dir, &backup)
	must(t, err)
	return backup.Bytes()
}

func logsOf(t *testing.T, d *db, codes ...string) (logs []store.Log) {
	t.Helper()
	for _, code := range codes {
		log, err := d.Read(t.Context(), code, store.Head{})
		must(t, err)
		logs = append(logs, log)
	}
	return logs
}

func TestARestoreTakesWhatIsMissingAndLosesNothing(t *testing.T) {
	backup := backupOf(t, folderWith(t, map[string]int{"LOST": 2, "BEHIND": 3, "SAME": 1, "AHEAD": 1}))
	running := folderWith(t, map[string]int{"BEHIND": 1, "SAME": 1, "AHEAD": 4, "NEW": 1})
	want := folderWith(t, map[string]int{"LOST": 2, "BEHIND": 3, "SAME": 1, "AHEAD": 4, "NEW": 1})

	restored, of, err := Restore(t.Context(), running.dir, bytes.NewReader(backup))
	if err != nil || restored != 2 || of != 4 {
		t.Fatalf("it restored %d of %d, %v", restored, of, err)
	}
	codes := strings.Fields("LOST BEHIND SAME AHEAD NEW")
	if got, want := logsOf(t, running, codes...), logsOf(t, want, codes...); !reflect.DeepEqual(got, want) {
		t.Errorf("the rooms are\n%+v\nwant\n%+v", got, want)
	}
	if _, usedAt, _ := scanRoom(running.selectRoom.QueryRow("LOST")); time.Since(usedAt) > time.Hour {
		t.Errorf("the restored room was last used at %v, and so would expire at once", usedAt)
	}
	if left, _ := filepath.Glob(filepath.Join(running.dir, scratchPrefix+"*")); left != nil {
		t.Errorf("it left %q behind", left)
	}
}

func TestRecordsAreRestoredToo(t *testing.T) {
	lost, running, shelf := folderWith(t, nil), folderWith(t, nil), store.Shelf{Name: "shelf", TTL: time.Hour}
	for i := range 250 {
		_, err := lost.Put(t.Context(), shelf, fmt.Sprint(i), []byte("value"))
		must(t, errors.Join(err, lost.Enter(t.Context(), "day", store.Entrant{Member: fmt.Sprint(i / 2)}, time.Hour)))
	}
	_, _, err := Restore(t.Context(), running.dir, bytes.NewReader(backupOf(t, lost)))
	must(t, err)
	if got := running.countRecords(t); got != "250 125" {
		t.Errorf("the records and entrants number %s", got)
	}
}

func (d *db) countRecords(t *testing.T) (counts string) {
	t.Helper()
	must(t, d.readers.QueryRow(`SELECT (SELECT count(*) FROM records) || ' ' || (SELECT count(*) FROM entrants)`).Scan(&counts))
	return counts
}

func TestABadBackupIsRefusedWhole(t *testing.T) {
	good := backupOf(t, folderWith(t, map[string]int{"ROOM": 300}))
	changed := func(statement string) []byte {
		path := filepath.Join(t.TempDir(), "copy")
		must(t, os.WriteFile(path, good, 0o600))
		must(t, withConnection(path, "", func(conn *sql.DB) error { _, err := conn.Exec(statement); return err }))
		content, err := os.ReadFile(path)
		must(t, err)
		return content
	}
	for _, test := range []struct {
		name, want string
		backup     []byte
	}{
		{"empty", "it is empty", nil},
		{"text", "not a database", bytes.Repeat([]byte("a shopping list\n"), 100)},
		{"cut short", "no usable backup", good[:len(good)/2]},
		{"short of a few bytes", "no usable backup", good[:len(good)-100]},
		{"piped through a terminal", "no usable backup", bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n"))},
		{"newer", "from a newer lianlian", changed("PRAGMA user_version = 2")},
		{"another program's", "no such table", changed("DROP TABLE rooms")},
	} {
		dir := folderWith(t, nil).dir
		before, _ := os.ReadDir(dir)
		if _, _, err := Restore(t.Context(), dir, bytes.NewReader(test.backup)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("a backup that is %s gave %v, want it to say %q", test.name, err, test.want)
		}
		if made, _ := os.ReadDir(dir); len(made) != len(before) {
			t.Errorf("a backup that is %s left %v", test.name, made)
		}
	}
}
