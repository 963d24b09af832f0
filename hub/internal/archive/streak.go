package archive

import (
	"cmp"
	"context"
	"time"

	"lianlian/room"
)

// lastFinish returns the finish whose streak a day carries on, and its day. That is the day before,
// unless a change of zone has cut days short: an earlier one holds if this day began before it lapsed.
func (a *Archive) lastFinish(ctx context.Context, day string, player room.PlayerID) (f finish, on string, err error) {
	for back := 1; back <= 3; back++ { // zones are up to 26 hours apart
		on = AddDays(day, -back)
		if f, err = a.finishOf(ctx, on, player); err != nil {
			return finish{}, "", err
		}
		lapsesAt := cmp.Or(f.LapsesAt, Calendar{time.UTC}.EndOf(AddDays(on, 1)))
		if f.Time != 0 && (back == 1 || a.startOf(day) < lapsesAt) {
			return f, on, nil
		}
	}
	return finish{}, "", nil
}

// streakBefore returns the streak that a day carries on. It allows for a day that was finished
// late, after the next had been recorded.
func (a *Archive) streakBefore(ctx context.Context, day string, player room.PlayerID) (int, error) {
	last, on, err := a.lastFinish(ctx, day, player)
	if on == "" {
		return 0, err
	}
	before, _, err := a.lastFinish(ctx, on, player)
	return max(last.Streak, before.Streak+1), err
}
