package player

import (
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"regexp"
	"slices"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	maxClubs = 20
	maxLinks = 100
)

// A Profile is what a player's devices share. They write it, so it proves nothing.
type Profile struct {
	Name   string   `json:"name,omitzero"`
	Avatar string   `json:"avatar,omitzero"`
	Clubs  []string `json:"clubs,omitempty"` // their codes
	Links  []string `json:"links,omitempty"` // the replays whose times they have sent or tried, the latest first

	// Bests are the client's own business.
	Bests map[string]json.RawMessage `json:"bests,omitempty"`
}

var plainWord = regexp.MustCompile(`^\w{0,32}$`)

// Checked returns the profile as it is to be kept. An error is a [*room.Refusal].
func (p Profile) Checked() (_ Profile, err error) {
	isNoCode := func(text string) bool {
		code, possible := room.ParseCode(text)
		return !possible || code != text
	}
	switch {
	case !plainWord.MatchString(p.Avatar):
		return p, room.BadRequest("There is no avatar %.40q.", p.Avatar)
	case len(p.Clubs) > maxClubs || slices.ContainsFunc(p.Clubs, isNoCode):
		return p, room.BadRequest(`The "clubs" are at most %d room codes.`, maxClubs)
	case len(p.Links) > maxLinks || slices.ContainsFunc(p.Links, func(id string) bool { return id == "" || !plainWord.MatchString(id) }):
		return p, room.BadRequest(`The "links" are at most %d ids of replays.`, maxLinks)
	case p.Name != "":
		p.Name, err = room.CleanName(p.Name)
	}
	return p, err
}

// Profile returns the zero one for a player who has none.
func (d *Directory) Profile(ctx context.Context, id room.PlayerID) (p Profile, err error) {
	text, err := d.records.Get(ctx, profiles, string(id))
	if errors.Is(err, store.ErrNoRecord) {
		return p, nil
	} else if err == nil {
		err = json.Unmarshal(text, &p)
	}
	return p, err
}

// Renew keeps all that there is of a player for [TTL] from now.
func (d *Directory) Renew(ctx context.Context, id room.PlayerID) error {
	editor, can := d.records.(store.Editor)
	if !can {
		return ErrNoProfiles
	}
	return errors.Join(editor.Renew(ctx, profiles, string(id)), editor.Renew(ctx, secrets, string(id)))
}

// Save replaces a profile. Only one that grows needs space.
func (d *Directory) Save(ctx context.Context, from netip.Prefix, id room.PlayerID, p Profile) error {
	text, _ := json.Marshal(p) // it came out of a decoder
	old, err := d.records.Get(ctx, profiles, string(id))
	if errors.Is(err, store.ErrNoRecord) || err == nil && len(text) > len(old) {
		err = d.shares.MayAdd(ctx, from, allotment)
	}
	if err != nil {
		return err
	}
	return d.set(ctx, from, profiles, id, text)
}
