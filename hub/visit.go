package hub

// These are a socket's dealings with the admin: bans, the admin's own visits, and reports.

import (
	"context"
	"sync"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

var errNoReports = &room.Refusal{Reason: "not_allowed", Message: "This server has no admin to report to."}

// A visitor is who a socket has joined as. The room says so on its own goroutine, perhaps after
// the socket has ended.
type visitor struct {
	mu    sync.Mutex
	visit *admin.Visit
	gone  bool
}

// doJoin lets in an admin who watches whatever is banned, and doesn't count them as a player.
func (c *call) doJoin() {
	d, join := c.from, *c.join
	desk := d.hub.desk
	if desk != nil && desk.Keys.Accepts(c.token, admin.ForWatching(d.code), d.hub.config.Store.Now()) {
		join.Player = room.AsAdmin(join.Player)
	} else if err := desk.Admits(join.Player, d.who.address); err != nil {
		c.reply(err)
		return
	} else {
		c.visits = desk != nil
	}
	d.Join(join, c.finish)
}

func (d *dispatcher) arrive(player room.PlayerID) {
	v := &d.visitor
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.visit == nil && !v.gone {
		v.visit = &admin.Visit{Code: d.code, Player: player, Socket: d.conn}
		d.hub.desk.Arrive(v.visit, d.who.address)
	}
}

func (d *dispatcher) depart() {
	v := &d.visitor
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.gone = true; v.visit != nil {
		d.hub.desk.Depart(v.visit)
	}
}

func (d *dispatcher) report(complaint admin.Complaint) error {
	d.visitor.mu.Lock()
	visit := d.visitor.visit
	d.visitor.mu.Unlock()
	switch {
	case d.hub.desk == nil:
		return errNoReports
	case visit == nil:
		return room.BadRequest("Join the room first.")
	}
	if err := d.who.spend(quota.Reports); err != nil {
		return err
	}
	from, err := d.hub.rooms.Dossier(context.Background(), d.code)
	if err != nil {
		return err
	}
	return d.hub.rooms.Ask(context.Background(), func(ctx context.Context) error {
		return d.hub.desk.File(ctx, from, visit.Player, complaint)
	})
}
