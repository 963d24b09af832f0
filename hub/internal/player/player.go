// Package player keeps what lets a player travel: their profile, and which token is theirs. It
// knows nothing of HTTP, nor of rooms.
package player

import (
	"context"
	"net/netip"
	"time"

	"lianlian/hub/internal/share"
	"lianlian/room"
	"lianlian/room/store"
)

// TTL is how long anything is kept of a player who doesn't come back.
const TTL = 400 * 24 * time.Hour

var (
	profiles = store.Shelf{Name: "profile", TTL: TTL}
	secrets  = store.Shelf{Name: "secret", TTL: TTL}

	allotment = share.Allotment{Shelves: []string{profiles.Name, secrets.Name}, Part: 8}
)

// ErrNoProfiles refuses a change on a store that can't make one.
var ErrNoProfiles = &room.Refusal{Reason: "not_allowed", Message: "This server's store can't change what it keeps of a player."}

// A Directory is safe for concurrent use.
type Directory struct {
	records store.Records
	shares  *share.Keeper
}

// NewDirectory returns one that can only be read, unless records is a [store.Editor].
func NewDirectory(records store.Records, shares *share.Keeper) *Directory {
	return &Directory{records, shares}
}

func (d *Directory) set(ctx context.Context, from netip.Prefix, shelf store.Shelf, id room.PlayerID, value []byte) error {
	editor, can := d.records.(store.Editor)
	if !can {
		return ErrNoProfiles
	}
	if err := editor.Set(ctx, shelf, string(id), value); err != nil {
		return err
	}
	return d.shares.Count(ctx, from, shelf.Name, string(id))
}
