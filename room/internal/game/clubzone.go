package game

import (
	"cmp"
	"fmt"
	"regexp"
	"sync"
	"time"
)

var (
	// zones spares each round a reading of the zone database.
	zones sync.Map

	// zoneName leaves out the endless other paths to a zone's file.
	zoneName = regexp.MustCompile(`^[\w+-]+(/[\w+-]+)*$`)
)

func zoneNamed(name string) (*time.Location, error) {
	if zone, known := zones.Load(name); known {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "Local" || !zoneName.MatchString(name) {
		return nil, &Refusal{Reason: "bad_request", Cause: "bad_zone", Message: fmt.Sprintf("There is no time zone %.40q.", name)}
	}
	zones.Store(name, zone)
	return zone, nil
}

// location is UTC on an instance whose zone database lacks the club's.
func (c Charter) location() *time.Location {
	zone, _ := zoneNamed(c.Zone)
	return cmp.Or(zone, time.UTC)
}

func (c Charter) monthAt(t Time) string {
	return time.UnixMilli(int64(t)).In(c.location()).Format("2006-01")
}
