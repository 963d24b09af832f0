package admin

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"lianlian/room"
)

// Each instance keeps its status marked in the store. A mark needs no disk, and goes with its instance.

const (
	statusSet = "status"
	statusTTL = 3 * syncPeriod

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
	At      room.Time      `json:"at"`
	Busiest map[string]int `json:"busiest"` // players, by the room's code
	Others  int            `json:"others"`  // rooms
	Advice  []Warning      `json:"advice"`
}

func (d *Desk) ownStatus() status {
	s := status{Instance: Instance{ID: d.process, Version: d.Version}, At: d.Rooms.Now(), Busiest: map[string]int{}, Advice: d.Advice.Given()}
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

func (d *Desk) postStatus(ctx context.Context) error {
	return d.Store.Mark(ctx, statusSet, string(encode(d.ownStatus())), statusTTL)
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
