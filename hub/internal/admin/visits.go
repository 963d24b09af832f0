package admin

import (
	"context"
	"net/netip"

	"lianlian/hub/internal/live"
	"lianlian/room"
	"lianlian/room/store"
)

// sightings have the hash of the address that each player last joined from, for a ban to use.
var sightings = store.Shelf{Name: "sighting", TTL: 7 * day, Most: 20_000}

// A Visit is a player's time in a room, on one socket of this instance.
type Visit struct {
	Code   string
	Player room.PlayerID
	Socket live.Socket
	From   netip.Addr
}

// LetsWatch reports whether a join's token is an admin's pass for that room.
func (d *Desk) LetsWatch(pass, code string) bool {
	return d.Keys.Accepts(pass, ForWatching(code), d.Store.Now())
}

// Arrive notes a visit, until [Desk.Depart]. It doesn't block.
func (d *Desk) Arrive(v *Visit) {
	address := hashOf(v.From, d.addressKey)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.visits[v] = struct{}{}
	if len(d.sightings) < sightings.Most {
		d.sightings[string(v.Player)] = address
	}
}

// Depart forgets a visit.
func (d *Desk) Depart(v *Visit) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.visits, v)
}

// eachVisit is for a function that doesn't block.
func (d *Desk) eachVisit(do func(*Visit)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for v := range d.visits {
		do(v)
	}
}

// storeSightings leaves the rest of a crowd for the next time, so that a post stays short.
func (d *Desk) storeSightings(ctx context.Context) error {
	const most = 100
	taken := map[string]addressHash{}
	d.mu.Lock()
	for player, address := range d.sightings {
		if len(taken) == most {
			break
		}
		taken[player] = address
		delete(d.sightings, player)
	}
	d.mu.Unlock()
	for player, address := range taken {
		if err := d.Store.Set(ctx, sightings, player, []byte(address)); err != nil {
			return err
		}
	}
	return nil
}
