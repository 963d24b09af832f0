package admin

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"time"

	"lianlian/hub/internal/live"
	"lianlian/room"
	"lianlian/room/store"
)

const maxBan = 90 * day

// A ban that is lifted stays on its shelf for as long as it could have lasted, with no time
// left. Otherwise a backup would bring it back.
var bans = store.Shelf{Name: "ban", TTL: maxBan, Most: 1000}

var (
	bannedGoodbye = live.Goodbye{Code: 4004, Text: "banned by the admin"}

	// ErrBanned refuses a join or a new room.
	ErrBanned     = &room.Refusal{Reason: "banned", Message: "The server's admin has banned you, or your address, for a while."}
	errBadAddress = &room.Refusal{Reason: "bad_address", Message: "That is not one address, such as 203.0.113.7."}
	errNoAddress  = &room.Refusal{Reason: "no_address", Message: "That player's address is not known."}
)

// A Ban keeps a player or an address out of every room.
type Ban struct {
	ID      string    `json:"id"`               // a player's id, or the hash of an address
	Address bool      `json:"address,omitzero"` // which of the two
	Name    string    `json:"name,omitzero"`    // of whoever it was for
	Until   room.Time `json:"until"`
}

// A banList is the bans that were in force when it was read.
type banList struct {
	byID map[string]Ban
	keys []string // that its addresses are hashed with
}

// Admits refuses a player who is banned, or anyone at an address that is. The player may be empty.
func (d *Desk) Admits(player room.PlayerID, from netip.Addr) error {
	if d.CatchUp(); d.banned(player, from) {
		return ErrBanned
	}
	return nil
}

func (d *Desk) banned(player room.PlayerID, from netip.Addr) bool {
	all, now := d.bans.Load(), d.Rooms.Now()
	holds := func(id string) bool { return all.byID[id].Until > now }
	return holds(string(player)) || slices.ContainsFunc(all.keys, func(key string) bool { return holds(string(hashOf(from, key))) })
}

func (d *Desk) loadBans(ctx context.Context) error {
	all, err := list[Ban](ctx, d.Store, bans)
	if err != nil {
		return err
	}
	inForce := banList{byID: map[string]Ban{}}
	for _, b := range slices.DeleteFunc(all, d.isOver) {
		inForce.byID[b.ID] = b
		if key := addressHash(b.ID).key(); b.Address && !slices.Contains(inForce.keys, key) {
			inForce.keys = append(inForce.keys, key)
		}
	}
	d.bans.Store(&inForce)
	return nil
}

func (d *Desk) isOver(b Ban) bool { return b.Until <= d.Rooms.Now() }

func (d *Desk) sendAwayBanned() {
	var here []*Visit
	d.eachVisit(func(v *Visit) { here = append(here, v) })
	for _, v := range here {
		if d.banned(v.Player, v.From) {
			v.Socket.Close(bannedGoodbye)
		}
	}
}

func (d *Desk) bansInForce() []Ban {
	all := slices.DeleteFunc(slices.AppendSeq([]Ban{}, maps.Values(d.bans.Load().byID)), d.isOver)
	slices.SortFunc(all, func(a, b Ban) int { return cmp.Or(cmp.Compare(a.Until, b.Until), cmp.Compare(a.ID, b.ID)) })
	return all
}

func (d *Desk) banPlayer(ctx context.Context, o Order) error {
	if o.Player == "" {
		return room.BadRequest(`A ban needs a "player".`)
	}
	return d.ban(ctx, Ban{ID: string(o.Player)}, o)
}

// banAddress takes an address, or else a player who has lately joined from one.
func (d *Desk) banAddress(ctx context.Context, o Order) error {
	if o.Player == "" {
		address, err := netip.ParseAddr(o.Address)
		if err != nil {
			return errBadAddress
		}
		return d.ban(ctx, Ban{ID: string(hashOf(address, d.addressKey)), Address: true}, o)
	}
	hash, err := d.Store.Get(ctx, sightings, string(o.Player))
	if errors.Is(err, store.ErrNoRecord) {
		return errNoAddress
	} else if err != nil {
		return err
	}
	return d.ban(ctx, Ban{ID: string(hash), Address: true}, o)
}

func (d *Desk) ban(ctx context.Context, b Ban, o Order) (err error) {
	if b.Until, err = d.deadline(o.Minutes, maxBan); err != nil {
		return err
	}
	b.Name = o.Name
	return d.revise(ctx, bans, b.ID, b)
}

func (d *Desk) liftBan(ctx context.Context, o Order) error {
	if _, err := d.Store.Get(ctx, bans, o.ID); err != nil {
		return err
	}
	return d.revise(ctx, bans, o.ID, Ban{ID: o.ID})
}

func (d *Desk) deadline(minutes int, longest time.Duration) (room.Time, error) {
	if most := int(longest.Minutes()); minutes < 1 || minutes > most {
		return 0, room.BadRequest(`The "minutes" must be from 1 to %d.`, most)
	}
	return d.Rooms.Now().Add(time.Duration(minutes) * time.Minute), nil
}
