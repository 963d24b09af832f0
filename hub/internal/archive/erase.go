package archive

import (
	"context"
	"errors"

	"lianlian/room"
	"lianlian/room/store"
)

// Erase deletes a player's own entry at a challenge, and with it any streak that it carried. Their
// attempt stays spent. An empty finish takes the place of theirs, so that no backup brings it back.
func (a *Archive) Erase(ctx context.Context, editor store.Editor, challenge string, player room.PlayerID) error {
	f, err := a.finishOf(ctx, challenge, player)
	if err != nil {
		return err
	}
	if err := editor.Withdraw(ctx, begunOf(challenge), string(player)); err != nil || f.Time == 0 {
		return err
	}
	err = errors.Join(
		store.BuryFor(ctx, a.records, rankingOf(challenge), string(player), a.ttlOf(challenge)),
		store.BuryFor(ctx, a.records, begunOf(challenge), string(player), a.ttlOf(challenge)),
		editor.Withdraw(ctx, rankingOf(challenge), memberOf(player, f)),
	)
	if err != nil {
		return err // the finish is still there, for another try
	}
	return editor.Set(ctx, a.shelf(finishes, challenge), keyOf(challenge, player), []byte("{}"))
}
