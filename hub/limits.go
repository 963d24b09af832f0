package hub

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/share"
	"lianlian/room"
	"lianlian/room/store"
)

// The reasons of a refusal by a limit: the client's own, or the whole server's.
const rateLimited, serverFull = "rate_limited", "server_full"

// A limit is one that a client can run into.
type limit struct {
	name    string // in its refusal, metrics and the log
	reason  string
	message string
	wait    time.Duration // a guess, where no allowance says
}

var (
	commandLimit  = limit{"commands", rateLimited, "Too many commands.", time.Second}
	reactionLimit = limit{"reactions", rateLimited, "Too many reactions.", time.Second}

	ownSocketLimit  = limit{"address_sockets", rateLimited, "Your address has too many sockets open.", 30 * time.Second}
	connectionLimit = limit{"address_connections", rateLimited, "Your address has too many connections open.", 30 * time.Second}
	memoryLimit     = limit{"address_memory", rateLimited, "Your address has too many large rooms open.", 30 * time.Second}
	storageLimit    = limit{"address_storage", rateLimited, "This address, or the one that made this room, has its share of the server's storage.", time.Hour}

	socketLimit = limit{"sockets", serverFull, "The server has no room for another socket.", time.Minute}
	roomLimit   = limit{"rooms", serverFull, "The server has all the rooms that it can keep.", time.Hour}
)

var allowanceLimits = map[quota.Allowance]limit{
	quota.Pages:        {"address_pages", rateLimited, "Too many pages for your address.", 0},
	quota.Requests:     {"address_requests", rateLimited, "Too many requests from your address.", 0},
	quota.Commands:     {"address_commands", rateLimited, "Too many commands from your address.", 0},
	quota.NewRooms:     {"address_rooms", rateLimited, "Your address has made too many rooms.", 0},
	quota.NewClubs:     {"address_clubs", rateLimited, "Your address has made too many clubs.", 0},
	quota.NewCreations: {"address_creations", rateLimited, "Your address has made too many packs and maps.", 0},
	quota.Work:         {"address_time", rateLimited, "Your address has used its share of the server's time.", 0},
	quota.Logged:       {"address_bytes", rateLimited, "Your address has written too much to its rooms.", 0},
	quota.WrongCodes:   {"address_wrong_codes", rateLimited, "Your address has tried too many wrong codes.", 0},
	quota.Reports:      {"address_reports", rateLimited, "Your address has sent too many reports.", 0},
	quota.SignIns:      {"address_sign_ins", rateLimited, "Your address has tried to sign in too often.", 0},
}

// retryAfter is the value of a refusal that says in how many seconds to try again.
const retryAfter = "retryAfter"

func (l limit) refusal() *room.Refusal {
	seconds := int(math.Ceil(cmp.Or(l.wait, time.Second).Seconds()))
	return &room.Refusal{
		Reason: l.reason, Message: fmt.Sprintf("%s Try again in %d s.", l.message, seconds),
		Cause: l.name, Values: map[string]any{retryAfter: seconds},
	}
}

// reached records that the caller has run into a limit, and returns their refusal.
func (c caller) reached(l limit) error {
	c.hub.metrics.Limited.WithLabelValues(l.name).Inc()
	c.hub.advise("reached the limit on "+l.name, "address", c.address)
	return l.refusal()
}

// exhausted is reached, for the limit of an allowance.
func (c caller) exhausted(what quota.Allowance) error {
	l := allowanceLimits[what]
	l.wait = c.account.Wait(what)
	return c.reached(l)
}

// explainStorage turns an error that says there is no space into the caller's refusal.
func (c caller) explainStorage(err error) error {
	switch {
	case errors.Is(err, share.ErrOverShare):
		return c.reached(storageLimit)
	case errors.Is(err, store.ErrFull):
		return c.reached(roomLimit)
	}
	return err
}
