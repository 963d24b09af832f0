package player

// A player's id is the hash of their first token, which needs no record. One who signs out
// everywhere keeps that id, and so all that is recorded under it. Their new token is the id, a
// dot and a random part, and the store has its hash.

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"net/netip"
	"regexp"

	"lianlian/room"
	"lianlian/room/store"
)

// errSignedOut refuses a token that has been replaced, or whose player has been deleted.
var errSignedOut = &room.Refusal{Reason: "signed_out", Message: "That token has been signed out."}

// errUnknown is for a token of which the store has no record, as after a return to an older backup.
var errUnknown = &room.Refusal{Reason: "signed_out", Cause: "unknown_token", Message: "This server has no record of that token."}

var reissued = regexp.MustCompile(`^(p[\w-]{16})\.[0-9a-f]{32}$`)

// nobody is the hash of no token.
var nobody = []byte{0}

func hashOf(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Identify returns whose a token is.
func (d *Directory) Identify(ctx context.Context, token string) (room.PlayerID, error) {
	first, err := room.Identify(token)
	if err != nil {
		return "", err
	}
	claimed := first
	if parts := reissued.FindStringSubmatch(token); parts != nil {
		claimed = room.PlayerID(parts[1])
	}
	switch hash, err := d.records.Get(ctx, secrets, string(claimed)); {
	case errors.Is(err, store.ErrNoRecord) && claimed == first:
		return first, nil
	case errors.Is(err, store.ErrNoRecord):
		return "", errUnknown
	case err != nil:
		return "", err
	case !bytes.Equal(hash, hashOf(token)):
		return "", errSignedOut
	}
	return claimed, nil
}

// SignOut gives a player a new token, and no other is theirs from then on. It is their own
// making, so that an answer that is lost can't lock them out.
func (d *Directory) SignOut(ctx context.Context, from netip.Prefix, id room.PlayerID, token string) error {
	if parts := reissued.FindStringSubmatch(token); parts == nil || parts[1] != string(id) {
		return room.BadRequest(`The new "token" must be the player's id, a dot, and 32 random hex digits.`)
	}
	return d.setSecret(ctx, from, id, hashOf(token))
}

// Delete empties a player's profile, and signs out all their devices. Otherwise one would put it
// back. A backup would do the same if the record were gone altogether.
func (d *Directory) Delete(ctx context.Context, from netip.Prefix, id room.PlayerID) error {
	if err := d.Save(ctx, from, id, Profile{}); err != nil {
		return err
	}
	return d.setSecret(ctx, from, id, nobody)
}

// setSecret always has space for someone who has a profile.
func (d *Directory) setSecret(ctx context.Context, from netip.Prefix, id room.PlayerID, hash []byte) error {
	_, err := d.records.Get(ctx, profiles, string(id))
	if errors.Is(err, store.ErrNoRecord) {
		err = d.shares.MayAdd(ctx, from, allotment)
	}
	if err != nil {
		return err
	}
	return d.set(ctx, from, secrets, id, hash)
}
