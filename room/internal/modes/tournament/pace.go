package tournament

import (
	"slices"
	"time"

	"lianlian/room/internal/game"
)

// holdLapse is how long a hold outlasts its host, since nobody else can lift it.
const holdLapse = 10 * time.Minute

var onHold = game.Declare[bool](modeName, "held", game.OnRoom|game.Lasting)

var errNoTournament = game.Refuse("not_allowed", "Only a tournament has that.")

// nextRoundDue waits while no player is here, as when the hall's network is down.
func nextRoundDue(s *game.State) (game.Time, bool) {
	if s.Phase != game.Finished || !(rules{}).Running(s) || everyoneIsAway(s) {
		return 0, false
	}
	due := s.Round.EndedAt + game.Time(stageOf(s).Pause)
	if host := s.Player(s.Host); host != nil && onHold.Of(s.Fields) {
		return max(due, host.LeftAt.Add(holdLapse)), !host.Connected
	}
	return due, true
}

// everyoneIsAway takes no account of bots, unless they are all the players that there are.
func everyoneIsAway(s *game.State) bool {
	players := slices.Collect(s.Those(func(p *game.Player) bool { return p.Listed() && p.Bot == "" }))
	if players == nil {
		players = slices.Collect(s.Listed())
	}
	return !slices.ContainsFunc(players, func(p *game.Player) bool { return p.Connected && !p.Silent })
}

func beginNextRound(s *game.State, m game.Moment) ([]game.Fact, error) {
	facts, err := game.Start{Player: s.Host}.Decide(s, m)
	if onHold.Of(s.Fields) {
		facts = append(facts, held{false})
	}
	return facts, err
}

type holdArgs struct {
	Held *bool `json:"held"`
}

// hold is the host having the tournament wait after each heat, or go on.
type hold struct {
	player game.PlayerID
	held   bool
}

func (c hold) Decide(s *game.State, _ game.Moment) ([]game.Fact, error) {
	switch {
	case s.Settings.Mode != modeName:
		return nil, errNoTournament
	case c.player != s.Host:
		return nil, game.ErrNotHost
	case c.held == onHold.Of(s.Fields):
		return nil, nil
	}
	return []game.Fact{held{c.held}}, nil
}

type held struct {
	Held bool `json:"held"`
}

func (held) Type() string { return "held" }

func (f held) Apply(s *game.State, _ game.Time) error {
	onHold.Set(&s.Fields, f.Held)
	return nil
}
