package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"lianlian/room/store/sqlite"
)

var errKeptInRedis = errors.New("with --redis the rooms are in Redis, so use its own tools, as docs/redis.md describes")

func backup(ctx context.Context, o options, c console) (err error) {
	if o.redis != "" {
		return errKeptInRedis
	}
	var rooms int
	if o.file == "-" {
		rooms, err = sqlite.Backup(ctx, o.data, c.out)
	} else {
		rooms, err = backupToFile(ctx, o.data, o.file)
	}
	if err == nil {
		fmt.Fprintf(c.err, "Backed up %s from %s.\n", countRooms(rooms), o.data)
	}
	return err
}

// backupToFile never replaces a file: whoever meant to type restore would lose
// their backup.
func backupToFile(ctx context.Context, dir, path string) (rooms int, err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return 0, fmt.Errorf("%s already exists; give the backup a new name", path)
	} else if err != nil {
		return 0, err
	}
	rooms, err = sqlite.Backup(ctx, dir, file)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return 0, errors.Join(err, os.Remove(path))
	}
	return rooms, nil
}

func restore(ctx context.Context, o options, c console) error {
	if o.redis != "" {
		return errKeptInRedis
	}
	source := c.in
	if o.file != "-" {
		file, err := os.Open(o.file)
		if err != nil {
			return err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder; name the backup's file", o.file)
		}
		source = file
	}
	restored, of, err := sqlite.Restore(ctx, o.data, source)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.err, "Restored %s into %s.\n", countRooms(restored), o.data)
	if restored < of {
		fmt.Fprintf(c.err, "Left alone %s: already as new as the backup, or closed by the admin.\n", countRooms(of-restored))
	}
	return nil
}

func countRooms(n int) string {
	if n == 1 {
		return "1 room"
	}
	return fmt.Sprint(n, " rooms")
}
