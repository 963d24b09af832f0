package admin

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"lianlian/hub/internal/live"
	"lianlian/room"
)

// maxFound is also how many rooms are read at once.
const maxFound = 20

// Find returns the room with a code, and the rooms in use that have a name with that text in it.
// The fullest come first. An error is a [*room.Refusal].
func (d *Desk) Find(ctx context.Context, text string) ([]room.Dossier, error) {
	var all []status
	err := d.Rooms.Ask(ctx, func(ctx context.Context) (err error) {
		all, err = d.statuses(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	codes := fullestFirst(playersByRoom(all))
	asked, isCode := room.ParseCode(text)
	if isCode {
		codes = append([]string{asked}, slices.DeleteFunc(codes, func(code string) bool { return code == asked })...)
	}

	found := []room.Dossier{}
	for some := range slices.Chunk(codes[:min(len(codes), maxBusiest)], maxFound) {
		dossiers, err := d.read(ctx, some)
		if err != nil {
			return nil, err
		}
		for _, r := range dossiers {
			if isCode && r.Code == asked || hasName(r, text) {
				found = append(found, r)
			}
		}
		if len(found) >= maxFound {
			return found[:maxFound], nil
		}
	}
	return found, nil
}

// read leaves out the rooms that are gone.
func (d *Desk) read(ctx context.Context, codes []string) ([]room.Dossier, error) {
	var reading errgroup.Group
	dossiers := make([]room.Dossier, len(codes))
	for i, code := range codes {
		reading.Go(func() (err error) {
			if dossiers[i], err = d.Rooms.Dossier(ctx, code); errors.Is(err, live.ErrNoRoom) {
				return nil
			}
			return err
		})
	}
	err := reading.Wait()
	return slices.DeleteFunc(dossiers, func(r room.Dossier) bool { return r.Code == "" }), err
}

func hasName(r room.Dossier, text string) bool {
	for _, p := range r.People {
		if strings.Contains(strings.ToLower(p.Name), strings.ToLower(text)) {
			return true
		}
	}
	return false
}
