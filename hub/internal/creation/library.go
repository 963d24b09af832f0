// Package creation keeps what players make: packs of words or pictures, and maps. It knows
// nothing of HTTP, nor of live rooms.
package creation

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/netip"
	"regexp"
	"strings"
	"time"

	"lianlian/engine"
	"lianlian/hub/internal/share"
	"lianlian/room"
	"lianlian/room/store"
)

// ttl is how long a creation is kept after its last use.
const ttl = 400 * 24 * time.Hour

// A Kind of creation is also the name of its shelf.
type Kind string

// The kinds.
const (
	Pack Kind = "pack"
	Map  Kind = "map"
)

func (k Kind) shelf() store.Shelf { return store.Shelf{Name: string(k), TTL: ttl} }

// Missing is the refusal of one that isn't there.
func (k Kind) Missing() *room.Refusal {
	return &room.Refusal{Reason: "no_" + string(k), Message: "There is no such " + string(k) + ". It may have been deleted."}
}

var allotment = share.Allotment{Shelves: []string{string(Pack), string(Map)}, Part: 4}

// The refusals of a [Library].
var (
	ErrNotMaker = &room.Refusal{Reason: "not_maker", Message: "Only its maker may delete it."}
	errBuried   = &room.Refusal{Reason: "not_allowed", Cause: "buried", Message: "The server's admin has deleted that."}
	errReadOnly = &room.Refusal{Reason: "not_allowed", Message: "This server's store can't keep packs or maps."}
)

// A Creation never changes. Its JSON is stored, and its id is a hash of that. So one that is made
// twice is kept once, and what two players made alike is two, which each can delete.
type Creation struct {
	Title   string         `json:"title,omitzero"`
	Outline engine.Outline `json:"outline,omitempty"`

	// In a pack of Pictures, each entry has one, as a JPEG. A side with no text shows it.
	Pairs    [][2]string `json:"pairs,omitempty"`
	Pictures [][]byte    `json:"pictures,omitempty"`

	Maker room.PlayerID `json:"maker,omitzero"` // if they gave their token
}

// Caption returns the title, or for a pack with none its first words.
func (c Creation) Caption() string {
	if c.Title != "" {
		return c.Title
	}
	const mostEntries = 3
	var entries []string
	for _, pair := range c.Pairs {
		if pair[0] != "" {
			entries = append(entries, pair[0]+" – "+pair[1])
		} else if pair[1] != "" {
			entries = append(entries, pair[1]) // of a picture
		}
	}
	return strings.Join(entries[:min(len(entries), mostEntries)], ", ")
}

// AsPack returns what the dealer needs to know of a pack.
func (c Creation) AsPack(id string) *room.Pack {
	entries := make([][2]room.Face, len(c.Pairs))
	for i, pair := range c.Pairs {
		for side, text := range pair {
			if entries[i][side].Text = text; text == "" {
				entries[i][side].Picture = string(c.Pictures[i])
			}
		}
	}
	return room.NewPack(id, entries)
}

// A Library is safe for concurrent use.
type Library struct {
	records store.Records
	editor  store.Editor // nil if the store is none, which leaves only the starter packs
	shares  *share.Keeper
}

// NewLibrary returns the one that is in a store.
func NewLibrary(records store.Records, shares *share.Keeper) *Library {
	editor, _ := records.(store.Editor)
	return &Library{records, editor, shares}
}

// Add stores a creation as an address's, and returns its id.
func (l *Library) Add(ctx context.Context, from netip.Prefix, kind Kind, c Creation) (string, error) {
	if l.editor == nil {
		return "", errReadOnly
	}
	text, _ := json.Marshal(c) // text and bytes can't fail
	sum := sha256.Sum256(text)
	id := hex.EncodeToString(sum[:8])
	switch buried, err := store.Buried(ctx, l.records, string(kind), id); {
	case err != nil:
		return "", err
	case buried:
		return "", errBuried
	}
	if err := l.shares.MayAdd(ctx, from, allotment); err != nil {
		return "", err
	}
	if err := errors.Join(store.Unbury(ctx, l.editor, string(kind), id), l.editor.Set(ctx, kind.shelf(), id, text)); err != nil {
		return "", err
	}
	return id, l.shares.Count(ctx, from, string(kind), id)
}

var possibleID = regexp.MustCompile(`^[0-9a-f]{16}$`)

// Use returns a creation, and extends its life.
func (l *Library) Use(ctx context.Context, kind Kind, id string) (Creation, error) {
	if starter, is := starters()[id]; is && kind == Pack {
		return starter, nil
	}
	c, err := l.stored(ctx, kind, id)
	if err == nil {
		_ = l.editor.Renew(ctx, kind.shelf(), id) // a full disk shouldn't fail a read, and the next one tries again
	}
	return c, err
}

// Has reports whether a creation is there. It writes nothing.
func (l *Library) Has(ctx context.Context, kind Kind, id string) (bool, error) {
	if _, is := starters()[id]; is && kind == Pack {
		return true, nil
	}
	_, err := l.records.Get(ctx, kind.shelf(), id)
	if errors.Is(err, store.ErrNoRecord) {
		return false, nil
	}
	return err == nil, err
}

func (l *Library) stored(ctx context.Context, kind Kind, id string) (c Creation, err error) {
	if l.editor == nil || !possibleID.MatchString(id) {
		return c, kind.Missing()
	}
	text, err := l.records.Get(ctx, kind.shelf(), id)
	if errors.Is(err, store.ErrNoRecord) {
		return c, kind.Missing()
	} else if err == nil {
		err = json.Unmarshal(text, &c)
	}
	return c, err
}

// Delete is for a creation's maker, who may make it again.
func (l *Library) Delete(ctx context.Context, kind Kind, id string, by room.PlayerID) error {
	switch c, err := l.stored(ctx, kind, id); {
	case err != nil:
		return err
	case c.Maker != by:
		return ErrNotMaker
	}
	if err := store.BuryFor(ctx, l.records, string(kind), id, ttl); err != nil {
		return err
	}
	return l.editor.Delete(ctx, string(kind), id)
}

// Strike is the admin's deletion, which is for good.
func (l *Library) Strike(ctx context.Context, kind Kind, id string) error {
	if _, err := l.stored(ctx, kind, id); err != nil {
		return err
	}
	if err := store.Bury(ctx, l.records, string(kind), id); err != nil {
		return err
	}
	return l.editor.Delete(ctx, string(kind), id)
}
