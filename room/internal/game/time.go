package game

import "time"

// Time is the room's time, in Unix milliseconds.
type Time int64

// Add returns the time d after t.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long after u the time t is.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t-u) * time.Millisecond }

// A Span is the time from one moment up to another.
type Span struct {
	From  Time `json:"from"`
	Until Time `json:"until"`
}

// Day returns t's day in UTC, such as 2026-12-25.
func (t Time) Day() string { return time.UnixMilli(int64(t)).UTC().Format(time.DateOnly) }
