package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"golang.org/x/time/rate"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/share"
	"lianlian/hub/internal/socket"
	"lianlian/room"
)

const (
	// A fast player makes ten claims a second. A frame counts once more for each
	// bytesPerCommand, since the room may store it and send it to everyone.
	commandRate, commandBurst = 40, 200
	bytesPerCommand           = 512
	joinSize                  = 9 * bytesPerCommand // for the state that answers it

	reactionRate, reactionBurst = 2, 10

	// A socket that goes on and on past its limit isn't worth reading.
	refusalRate, refusalBurst = 100, 2000
)

// errManyReactions is no sign of abuse, and so is kept out of the log.
var errManyReactions = reactionLimit.refusal()

// A dispatcher passes one client's commands to its room, within the limits.
type dispatcher struct {
	*live.Session
	hub     *Hub
	conn    *socket.Conn
	code    string
	who     caller
	growth  share.Growth
	visitor visitor

	commands, refusals, reactions *rate.Limiter
}

func newDispatcher(h *Hub, conn *socket.Conn, session *live.Session, code string, who caller) *dispatcher {
	d := &dispatcher{
		Session: session, hub: h, conn: conn, code: code, who: who, growth: h.shares.GrowthOf(code),
		commands:  rate.NewLimiter(commandRate, commandBurst),
		refusals:  rate.NewLimiter(refusalRate, refusalBurst),
		reactions: rate.NewLimiter(reactionRate, reactionBurst),
	}
	if h.config.NoRateLimits {
		d.commands.SetLimit(rate.Inf)
		d.reactions.SetLimit(rate.Inf)
	}
	return d
}

// A call is a command that is waiting for its answer.
type call struct {
	command
	from    *dispatcher
	arrived time.Time
}

func (d *dispatcher) Handle(frame []byte, text bool) {
	arrived := time.Now()
	parsed, err := parseCommand(frame, stamp{d.hub.rooms.Now(), d.conn.RoundTrip(), d.hub.filter})
	d.who.Worked(arrived)
	c := &call{command: parsed, from: d, arrived: arrived}
	size := len(frame)
	if c.join != nil {
		size += joinSize
	}
	switch {
	case !d.allow(size):
		c.reply(d.who.reached(commandLimit))
	case !d.who.account.Spend(quota.Commands):
		c.reply(d.who.exhausted(quota.Commands))
	case !text:
		c.reply(room.BadRequest("A command goes in a text frame."))
	case err != nil:
		c.reply(err)
	case c.kind == "ping":
		c.doPing()
	default:
		c.passToRoom()
	}
}

func (c *call) passToRoom() {
	d := c.from
	switch err := cmp.Or(d.who.mayCauseWork(), d.mayGrow()); {
	case err != nil:
		c.reply(err)
	case c.kind == "react":
		c.doReact()
	case c.kind == "report":
		c.reply(d.report(c.complaint))
	case c.join != nil:
		c.doJoin()
	case c.kind == "keep" && !d.who.account.Has(quota.NewClubs):
		c.reply(d.who.exhausted(quota.NewClubs))
	case c.kind == "start":
		c.doStart()
	default:
		c.do()
	}
}

// doStart refuses a round with a pack or a map that has been deleted, since only those who had
// already fetched a pack would see its words. The room drops it, so the next start succeeds.
func (c *call) doStart() {
	deleted, refusal := c.from.hub.deletedAmong(context.Background(), c.from.CreationIDs())
	if refusal == nil {
		c.do()
		return
	}
	drop := func(player room.PlayerID) room.Command { return room.DropDeleted{Player: player, Deleted: deleted} }
	c.from.Do(drop, func(o live.Outcome) { c.reply(cmp.Or(o.Err, refusal)) })
}

func (c *call) do() {
	var found room.Creations
	if c.settings != nil {
		var err error
		if found, err = c.from.hub.creationsIn(context.Background(), c.from.who, c.settings); err != nil {
			c.reply(err)
			return
		}
	}
	c.from.Do(func(player room.PlayerID) room.Command { return c.build(player, found) }, c.finish)
}

func (d *dispatcher) AllowControl() bool { return d.allow(0) }

// allow counts a frame of any kind against the socket's limit.
func (d *dispatcher) allow(size int) bool {
	now, cost := time.Now(), 1+size/bytesPerCommand
	if d.commands.AllowN(now, cost) {
		return true
	}
	if !d.refusals.AllowN(now, cost) {
		d.conn.Drop(socket.Flooding)
	}
	return false
}

func (d *dispatcher) send(message []byte) {
	d.conn.Queue(message)
	d.conn.Flush()
}

// A pong answers a ping.
type pong struct {
	Type   string          `json:"type"`
	ID     json.RawMessage `json:"id,omitempty"`
	Now    room.Time       `json:"now"`
	Client string          `json:"client"`
	Notice string          `json:"notice,omitzero"`
}

func (c *call) doPing() {
	h := c.from.hub
	answer, _ := json.Marshal(pong{"ok", c.id, h.rooms.Now(), h.client.version, h.desk.Notice()}) // the id came out of a decoder, so it is valid
	c.from.send(answer)
}

func (c *call) doReact() {
	if !c.from.reactions.Allow() {
		c.reply(errManyReactions)
		return
	}
	c.from.React(c.emoji, c.finish)
}

// finish takes the room's answer.
func (c *call) finish(o live.Outcome) {
	if c.join != nil {
		c.from.who.tried(c.from.code, o.Err)
	}
	if c.kind == "keep" && o.Err == nil {
		c.from.who.account.Charge(quota.NewClubs, 1)
	}
	c.reply(o.Err)
}

func (c *call) reply(err error) {
	if c.kind == "claim" {
		c.from.hub.metrics.Claimed(outcomeOf(err), time.Since(c.arrived))
	}
	c.from.send(live.Answer(c.id, err))
}
