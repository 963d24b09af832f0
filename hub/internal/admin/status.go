package admin

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"lianlian/room"
)

// Each instance keeps its status marked in the store. A mark needs no disk, and goes with its instance.

const (
	statusSet = "status"
	statusTTL = 3 * syncPeriod

	// idleStatusTTL is for an instance with no players. If it is killed, the page lists it for that long.
	idleStatusTTL = 15 * time.Minute

	maxInstances = 100
	maxBusiest   = 500
)

// An Instance is what one process says of itself.
type Instance struct {
	ID          string    `json:"id"`
	Version     string    `json:"version"`
	Players     int       `json:"players"`
	Certificate room.Time `json:"certificate,omitzero"` // when it expires
}

type status struct {
	Instance
	Busiest map[string]int `json:"busiest"` // players, by the room's code
	Others  int            `json:"others"`  // rooms
	Advice  []Warning      `json:"advice"`
}

func (d *Desk) ownStatus() status {
	s := status{Instance: Instance{ID: d.process, Version: d.Version}, Busiest: map[string]int{}, Advice: d.Advice.Given()}
	d.eachVisit(func(v *Visit) {
		s.Busiest[v.Code]++
		s.Players++
	})
	for _, code := range fullestFirst(s.Busiest)[min(len(s.Busiest), maxBusiest):] {
		delete(s.Busiest, code)
		s.Others++
	}
	if d.Certificate != nil {
		if expires, ok := d.Certificate(); ok {
			s.Certificate = room.Time(expires.UnixMilli())
		}
	}
	return s
}

// A postedStatus is the last that this instance has marked.
type postedStatus struct {
	mark string
	idle bool
	at   time.Time
}

// postStatus needs d.posting.
func (d *Desk) postStatus(ctx context.Context) error {
	own, ttl := d.ownStatus(), statusTTL
	next := postedStatus{mark: string(encode(own)), idle: own.Players == 0, at: time.Now()}
	if next.idle {
		ttl = idleStatusTTL
	}
	if next.mark != d.status.mark {
		if err := d.withdrawIdleStatus(ctx); err != nil {
			return err
		}
	} else if next.idle && time.Since(d.status.at) < ttl/3 {
		return nil
	}
	err := d.Store.Mark(ctx, statusSet, next.mark, ttl)
	if d.status = next; err != nil {
		d.status.at = time.Time{} // it may have landed, or may need another try
	}
	return err
}

// withdrawIdleStatus needs d.posting. That mark would outlast newer ones, and be taken for the latest.
func (d *Desk) withdrawIdleStatus(ctx context.Context) error {
	if !d.status.idle {
		return nil
	}
	return d.Store.Mark(ctx, statusSet, d.status.mark, 0)
}

// statuses returns the latest of each instance, and this one's first.
func (d *Desk) statuses(ctx context.Context) ([]status, error) {
	marks, err := d.Store.Marked(ctx, statusSet, maxInstances*int(statusTTL/syncPeriod))
	all := []status{d.ownStatus()}
	for _, mark := range marks {
		var s status
		if json.Unmarshal([]byte(mark), &s) == nil && !slices.ContainsFunc(all, func(newer status) bool { return newer.ID == s.ID }) {
			all = append(all, s)
		}
	}
	return all, err
}

// playersByRoom adds up a room's players on all instances.
func playersByRoom(all []status) map[string]int {
	players := map[string]int{}
	for _, s := range all {
		for code, n := range s.Busiest {
			players[code] += n
		}
	}
	return players
}

func fullestFirst(players map[string]int) []string {
	return slices.SortedFunc(maps.Keys(players), func(a, b string) int { return cmp.Or(players[b]-players[a], cmp.Compare(a, b)) })
}
