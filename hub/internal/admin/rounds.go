package admin

import (
	"context"

	"lianlian/room/store"
)

const chartDays = 14

// Each process has a record for each day on which it has ended rounds, so no two write to one.
var roundCounts = store.Shelf{Name: "rounds", TTL: chartDays * day, Most: 2000}

// A DayCount is the rounds that ended on one day.
type DayCount struct {
	Day    string `json:"day"`
	Rounds int    `json:"rounds"`
}

// A roundCount is what this process has stored.
type roundCount struct {
	latest DayCount
	total  int // of all days
}

// storeRounds adds the rounds that have ended since it last did to today's. It needs d.posting.
func (d *Desk) storeRounds(ctx context.Context) error {
	total := d.Rooms.Rounds()
	if total == d.rounds.total {
		return nil
	}
	count := d.rounds.latest
	if today := d.daysAgo(0); count.Day != today {
		count = DayCount{Day: today}
	}
	count.Rounds += total - d.rounds.total
	if err := d.set(ctx, roundCounts, count.Day+":"+d.process, count); err != nil {
		return err
	}
	d.rounds = roundCount{latest: count, total: total}
	return nil
}

// roundsByDay ends with today.
func (d *Desk) roundsByDay(ctx context.Context) ([]DayCount, error) {
	counts, err := list[DayCount](ctx, d.Store, roundCounts)
	sums := map[string]int{}
	for _, c := range counts {
		sums[c.Day] += c.Rounds
	}
	days := make([]DayCount, chartDays)
	for i := range days {
		date := d.daysAgo(chartDays - 1 - i)
		days[i] = DayCount{date, sums[date]}
	}
	return days, err
}
