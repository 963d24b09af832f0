package tournament

import (
	"slices"

	"lianlian/room/internal/game"
)

// backs is the finalist whom someone is cheering for. It wins them nothing.
var backs = game.Declare[game.PlayerID](modeName, "backs", game.Secret)

type backArgs struct {
	Player *game.PlayerID `json:"player"`
}

// back is anyone but a finalist picking one. A pick stands once the final has begun.
type back struct {
	player, finalist game.PlayerID
}

func (c back) Decide(s *game.State, _ game.Moment) ([]game.Fact, error) {
	switch p, show := s.Player(c.player), stageOf(s); {
	case s.Settings.Mode != modeName:
		return nil, errNoTournament
	case p == nil || show.Over || !slices.Contains(show.Finalists, c.finalist) || slices.Contains(show.Finalists, c.player):
		return nil, game.Refuse("not_allowed", "Those who are not in the final can back one who is, until it is over.")
	case backs.Of(p.Fields) == c.finalist:
		return nil, nil
	case show.Final && s.Player(backs.Of(p.Fields)) != nil:
		return nil, game.ErrInProgress
	}
	return []game.Fact{backed{c.player, c.finalist}}, nil
}

type backed struct {
	Player   game.PlayerID `json:"player"`
	Finalist game.PlayerID `json:"finalist"`
}

func (backed) Type() string { return "backed" }

func (f backed) Apply(s *game.State, _ game.Time) error {
	return s.Update(f.Player, func(p *game.Player) { backs.Set(&p.Fields, f.Finalist) })
}
