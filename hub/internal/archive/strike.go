package archive

// What an admin takes out of the archive gets a tombstone first, so that no backup brings it back.

import (
	"context"

	"lianlian/room"
	"lianlian/room/store"
)

// An Entry is a line of a day's leaderboard, as an admin sees it.
type Entry struct {
	Player room.PlayerID `json:"player"`
	Name   string        `json:"name"`
	Time   int64         `json:"time"`
}

// Entries returns the lines that a day's leaderboard shows.
func (a *Archive) Entries(ctx context.Context, day string) ([]Entry, error) {
	lines, err := a.Lines(ctx, a.Daily(day))
	entries := []Entry{}
	for _, line := range lines {
		entries = append(entries, Entry{line.Player, line.Name, line.Time})
	}
	return entries, err
}

// Strike takes a result off a day's leaderboard for good. Its player keeps their time and streak.
// It returns [store.ErrNoRecord] if they have no result.
func (a *Archive) Strike(ctx context.Context, editor store.Editor, day string, player room.PlayerID) error {
	f, err := a.finishOf(ctx, day, player)
	if err != nil {
		return err
	} else if f.Time == 0 {
		return store.ErrNoRecord
	}
	if err := store.Bury(ctx, a.records, rankingOf(day), string(player)); err != nil {
		return err
	}
	return editor.Withdraw(ctx, rankingOf(day), memberOf(player, f))
}

func (a *Archive) struck(ctx context.Context, challenge string, player room.PlayerID) (bool, error) {
	return store.Buried(ctx, a.records, rankingOf(challenge), string(player))
}

// DeleteReplay deletes one for good, or returns [store.ErrNoRecord].
func (a *Archive) DeleteReplay(ctx context.Context, editor store.Editor, id string) error {
	if _, err := a.Replay(ctx, id); err != nil {
		return err
	}
	if err := store.Bury(ctx, a.records, Replays, id); err != nil {
		return err
	}
	return editor.Delete(ctx, Replays, id)
}
