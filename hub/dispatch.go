package hub

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

// errManyReactions is no sign of abuse, and so is kept out of the log.
var errManyReactions = &room.Refusal{Reason: commandLimit.refusal.Reason, Message: "Too many reactions. Slow down."}

// handle takes a frame to whatever answers it, if the limits allow. It keeps nothing of it.
func (s *socket) handle(kind int, frame []byte) {
	c, err := parseCommand(frame, stamp{s.hub.rooms.Now(), s.roundTrip.lowest()})
	answer := func(err error) { s.reply(live.Answer(c.id, err)) }
	if c.kind == "claim" {
		answer = s.measureClaim(answer)
	}
	size := len(frame)
	if c.join != nil {
		size += joinSize
	}
	switch {
	case !s.allow(size):
		answer(s.hub.reached(commandLimit, s.who))
	case !s.hub.quotas.Spend(s.who, quota.Commands):
		answer(s.hub.reached(sharedLimit, s.who))
	case kind != websocket.TextMessage:
		answer(room.BadRequest("A command goes in a text frame."))
	case err != nil:
		answer(err)
	case c.kind == "ping":
		s.reply(s.pong(c.id))
	case c.costly:
		s.doCostly(c, answer)
	case c.kind == "react" && !s.reactions.Allow():
		answer(errManyReactions)
	case c.kind == "react":
		s.session.React(c.emoji, answer)
	case c.join != nil:
		s.session.Join(*c.join, func(err error) {
			s.hub.tried(s.who, s.code, err)
			answer(err)
		})
	default:
		s.session.Do(c.build, answer)
	}
}

// doCostly charges only for work that is done. Otherwise anyone at an address could
// keep its hosts from starting.
func (s *socket) doCostly(c command, answer func(error)) {
	if !s.hub.quotas.Has(s.who, quota.Deals) {
		answer(s.hub.reached(dealLimit, s.who))
		return
	}
	s.session.Do(c.build, func(err error) {
		if err == nil && s.session.Logged() > c.costlyAbove {
			s.hub.quotas.Charge(s.who, quota.Deals)
		}
		answer(err)
	})
}

func (s *socket) measureClaim(answer func(error)) func(error) {
	arrived := time.Now()
	return func(err error) {
		s.hub.metrics.Claimed(outcomeOf(err), time.Since(arrived))
		answer(err)
	}
}

func (s *socket) reply(message []byte) {
	s.out.Queue(message)
	s.out.Flush()
}

func (s *socket) pong(id json.RawMessage) []byte {
	ok := live.Answer(id, nil)
	return fmt.Appendf(ok[:len(ok)-1], `,"now":%d,"client":%q}`, s.hub.rooms.Now(), s.hub.client.version)
}
