package main

import (
	"context"
	"fmt"
	"io"
	"sort"
	"strings"
	"time"

	"lianlian/room/store/sqlite"
)

var hogChat = &scenario{
	name:   "hog-chat",
	about:  "100 sockets of one address each send the heaviest chat that passes, a line a second",
	server: limitedServer(),
	play: func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		hog := &address{url: t.urls[0], name: hogAddress}
		line, err := heaviestLine(ctx, &address{url: t.urls[0], name: otherAddress})
		if err != nil {
			return nil, err
		}
		figures, _, err := besideQuietRoom(ctx, t, progress, shortHog, func(ctx context.Context) error {
			return together(100, func(int) error {
				c, err := hog.host(ctx, "")
				if err != nil {
					return err
				}
				return hog.loop(ctx, c, time.Second, line)
			})
		})
		if err != nil {
			return nil, err
		}
		var stored byteCount
		_, err = sqlite.Backup(ctx, t.dir, &stored)
		return append(append(figures, hog.figures()...), measured("stored in all, MB", megabytes(int64(stored))).atMost(5)), err
	},
}

// heaviestLine returns the longest chat command that the server takes, of characters of 64 bytes.
func heaviestLine(ctx context.Context, a *address) (string, error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	c, err := a.host(ctx, "")
	if err != nil {
		return "", err
	}
	lineOf := func(characters int) string {
		return fmt.Sprintf(`{"type":"chat","text":"%s"}`, strings.Repeat("𠮷"+strings.Repeat("\U000E0100", 15), characters))
	}
	return lineOf(sort.Search(300, func(n int) bool { return a.insist(ctx, c, ignore, lineOf(n+1)) != nil })), nil
}

type byteCount int64

func (n *byteCount) Write(p []byte) (int, error) {
	*n += byteCount(len(p))
	return len(p), nil
}
