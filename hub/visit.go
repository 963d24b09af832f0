package hub

// These are a socket's dealings with the admin: bans, the admin's own visits, and reports.

import (
	"context"
	"net/netip"
	"sync"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

var errNoReports = &room.Refusal{Reason: "not_allowed", Message: "This server has no admin to report to."}

// A reception is the side of an [admin.Desk] that every server has.
type reception interface {
	LetsWatch(pass, code string) bool
	Admits(room.PlayerID, netip.Addr) error
	Arrive(*admin.Visit)
	Depart(*admin.Visit)
	Notice() string
	Stop()
}

// noAdmin is the reception of a server without an admin token.
type noAdmin struct{}

func (noAdmin) LetsWatch(_, _ string) bool             { return false }
func (noAdmin) Admits(room.PlayerID, netip.Addr) error { return nil }
func (noAdmin) Arrive(*admin.Visit)                    {}
func (noAdmin) Depart(*admin.Visit)                    {}
func (noAdmin) Notice() string                         { return "" }
func (noAdmin) Stop()                                  {}

// A visitor is who a socket has joined as. The room says so on its own goroutine, perhaps after
// the socket has ended.
type visitor struct {
	mu    sync.Mutex
	visit *admin.Visit
	gone  bool
}

func (c *call) doJoin() {
	d, join := c.from, *c.join
	if d.hub.desk.LetsWatch(c.token, d.code) { // no ban holds for an admin, who is not counted as a player
		join.Player = room.AsAdmin(join.Player)
		d.Join(join, c.finish)
		return
	}
	var err error
	if join.Player, err = d.hub.identify(context.Background(), c.token); err == nil {
		err = d.hub.desk.Admits(join.Player, d.who.address)
	}
	if err != nil {
		c.reply(err)
		return
	}
	d.Join(join, func(o live.Outcome) {
		if o.Err == nil {
			d.arrive(join.Player)
		}
		c.finish(o)
	})
}

func (d *dispatcher) arrive(player room.PlayerID) {
	v := &d.visitor
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.visit == nil && !v.gone {
		v.visit = &admin.Visit{Code: d.code, Player: player, Socket: d.conn, From: d.who.address}
		d.hub.desk.Arrive(v.visit)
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
	case d.hub.admin == nil:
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
		return d.hub.admin.File(ctx, from, visit.Player, complaint)
	})
}
