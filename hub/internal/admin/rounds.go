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
	today DayCount
	ever  int
}

// storeRounds needs d.syncing.
func (d *Desk) storeRounds(ctx context.Context) error {
	next := roundCount{DayCount{Day: d.today()}, d.Rooms.Rounds()}
	if next.today.Rounds = next.ever - d.rounds.ever; next.today.Rounds == 0 {
		return nil
	}
	if next.today.Day == d.rounds.today.Day {
		next.today.Rounds += d.rounds.today.Rounds
	}
	err := d.set(ctx, roundCounts, next.today.Day+":"+d.process, next.today)
	if err == nil {
		d.rounds = next
	}
	return err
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
