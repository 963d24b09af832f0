package archive

import (
	"context"
	"slices"

	"lianlian/room"
)

func (a *Archive) standingOf(ctx context.Context, c Challenge, player room.PlayerID, lines []Line) (you *Standing, err error) {
	you = new(Standing)
	if you.Code, err = a.latestRoom(ctx, c.ID, player); err != nil {
		return nil, err
	}
	if you.Yesterday, err = a.roomOfYesterday(ctx, c, player); err != nil {
		return nil, err
	}
	if c.IsServers() { // yesterday's streak is alive until the day is out
		if you.Streak, err = a.streakBefore(ctx, c.Day, player); err != nil {
			return nil, err
		}
	}
	f, err := a.entryOf(ctx, c, player)
	if err != nil || f.Time == 0 {
		return you, err
	}
	if you.Time, you.Replay = f.Time, f.Replay; c.IsServers() {
		you.Streak = max(f.Streak, you.Streak+1)
	}
	struck, err := a.struck(ctx, c.ID, player)
	if you.Unlisted = f.Unlisted || struck; you.Unlisted || err != nil {
		return you, err
	}
	quicker, err := a.countBelow(ctx, c, lines, f.Time)
	you.Rank = quicker + 1
	return you, err
}

// entryOf returns a player's finish, or else the run with which they set the challenge.
func (a *Archive) entryOf(ctx context.Context, c Challenge, player room.PlayerID) (finish, error) {
	if r, setIt := c.runOf(player); setIt {
		return finish{Name: r.Name, Time: r.time, Replay: c.ID}, nil
	}
	return a.finishOf(ctx, c.ID, player)
}

// TimeOf returns a player's time at a challenge in milliseconds, or 0. It is set if it
// comes from the challenge's own replay, where they may have shared it.
func (a *Archive) TimeOf(ctx context.Context, c Challenge, player room.PlayerID) (time int64, set bool, err error) {
	f, err := a.finishOf(ctx, c.ID, player)
	if f.Time != 0 || err != nil {
		return f.Time, false, err
	}
	for _, r := range c.setRuns() {
		if r.Player == player || slices.Contains(r.sharers, player) {
			return r.time, true, nil
		}
	}
	return 0, false, nil
}

func (a *Archive) roomOfYesterday(ctx context.Context, c Challenge, player room.PlayerID) (string, error) {
	if c.Day == "" {
		return "", nil
	}
	if f, err := a.finishOf(ctx, c.dayBefore(), player); err != nil || f.Time != 0 {
		return "", err
	}
	return a.latestRoom(ctx, c.dayBefore(), player)
}
