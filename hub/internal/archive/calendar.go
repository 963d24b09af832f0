package archive

import (
	"time"

	"lianlian/room"
)

// A Calendar says when the daily board turns: at midnight in a time zone. Days are dates such as
// 2026-12-25, so one that a clock change makes longer or shorter still counts once.
type Calendar struct{ Zone *time.Location }

// DayAt returns the day that a time is in.
func (c Calendar) DayAt(t room.Time) string {
	return time.UnixMilli(int64(t)).In(c.Zone).Format(time.DateOnly)
}

// startOf returns the first moment of a day.
func (c Calendar) startOf(day string) room.Time {
	start, _ := time.ParseInLocation(time.DateOnly, day, c.Zone) // a room wrote it, or CheckDay has checked it
	if start.Format(time.DateOnly) != day {
		_, start = start.ZoneBounds() // the clocks went forward at midnight, and so there was none
	}
	return room.Time(start.UnixMilli())
}

// EndOf returns the first moment of the day after.
func (c Calendar) EndOf(day string) room.Time { return c.startOf(AddDays(day, 1)) }

// AddDays returns the day that is so many after another.
func AddDays(day string, days int) string {
	date, _ := time.Parse(time.DateOnly, day)
	return date.AddDate(0, 0, days).Format(time.DateOnly)
}
