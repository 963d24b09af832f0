package archive

import (
	"cmp"
	"context"
	"slices"

	"lianlian/hub/internal/gather"
	"lianlian/room"
)

const maxGhosts = 8

// A Ghost is someone's run at a challenge, to be raced. Its pace tells when each pair was taken,
// and not which.
type Ghost struct {
	Entrant
	Time   int64   `json:"time"`
	Pace   []int64 `json:"pace"`
	Friend bool    `json:"friend,omitzero"`
	Replay string  `json:"replay,omitzero"` // once the board no longer counts for whoever asks

	// These are as in a [Line].
	Setter   room.PlayerID `json:"setter,omitzero"`
	Together int           `json:"together,omitzero"`
}

// Ghosts returns some runs of others: those that set the challenge, then friends', then the leaders'.
func (a *Archive) Ghosts(ctx context.Context, c Challenge, p Player, friends []room.PlayerID, now room.Time) ([]Ghost, error) {
	counts, err := a.counts(ctx, c, p, now)
	if err != nil {
		return nil, err
	}
	filed, err := a.filedGhosts(ctx, c, friends)
	if err != nil {
		return nil, err
	}
	ghosts := []Ghost{}
	for _, r := range c.setRuns() {
		ghosts = append(ghosts, Ghost{r.Entrant, r.time, r.pace, false, c.ID, r.Player, len(r.sharers)})
	}
	// A link may be to any run of its replay, so none of those is left out.
	ghosts = append(ghosts, filed[:min(len(filed), maxGhosts)]...)
	ghosts = slices.DeleteFunc(ghosts, func(g Ghost) bool { return p.ID != "" && g.Player == p.ID })
	for i := range ghosts {
		if counts {
			ghosts[i].Replay = ""
		}
	}
	return ghosts, nil
}

func (a *Archive) filedGhosts(ctx context.Context, c Challenge, friends []room.PlayerID) ([]Ghost, error) {
	lines, err := a.Lines(ctx, c)
	if err != nil {
		return nil, err
	}
	players := slices.Clone(friends)
	for _, line := range lines[:min(len(lines), maxGhosts)] {
		if !slices.Contains(players, line.Player) {
			players = append(players, line.Player)
		}
	}
	ghosts, err := gather.Each(ctx, players, func(ctx context.Context, player room.PlayerID) (Ghost, error) {
		g, err := a.ghostOf(ctx, c, player)
		g.Friend = slices.Contains(friends, player)
		return g, err
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(ghosts[:len(friends)], func(a, b Ghost) int { return cmp.Compare(a.Time, b.Time) })
	return slices.DeleteFunc(ghosts, func(g Ghost) bool { return g.Pace == nil }), nil
}

// ghostOf returns one with no pace if the player has no finish that is on the table.
func (a *Archive) ghostOf(ctx context.Context, c Challenge, player room.PlayerID) (Ghost, error) {
	f, err := a.listedFinish(ctx, c, player)
	who := cmp.Or(c.members[player], f.entrant(player))
	return Ghost{Entrant: who, Time: f.Time, Pace: f.Pace, Replay: f.Replay}, err
}
