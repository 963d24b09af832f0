// Package bot plays for people who aren't there, in any mode.
//
// A bot is a player that a timer plays. It searches for a while, aims at a pair,
// and claims that a moment later, by when a rival may have taken it. All of that
// is in the state, so any instance carries on where another stopped.
package bot

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"lianlian/room/internal/game"
)

const maxBots = 8

// A skill is how quick a bot is, on average.
type skill struct {
	search time.Duration // to spot a pair on a full board of the default size
	reach  time.Duration // and then to tap two neighbours
}

var skills = map[string]skill{
	"easy":   {7500 * time.Millisecond, 1200 * time.Millisecond},
	"medium": {3300 * time.Millisecond, 800 * time.Millisecond},
	"hard":   {1500 * time.Millisecond, 500 * time.Millisecond},
}

// A cast is who the bots of one level are. Their names need no translating, and the
// client has a line for each avatar to say.
type cast struct {
	names   [maxBots]string
	avatars []string
}

var casts = map[string]cast{
	"easy":   {[...]string{"Momo", "Bao", "Dodo", "Tofu", "Mochi", "Bobo", "Puff", "Nono"}, []string{"toaster", "sprout", "dozer"}},
	"medium": {[...]string{"Pip", "Kiki", "Yuzu", "Juno", "Milo", "Coco", "Remy", "Lulu"}, []string{"telly", "windup", "disco"}},
	"hard":   {[...]string{"Zap", "Dash", "Nova", "Volt", "Jet", "Ace", "Blitz", "Turbo"}, []string{"spark", "racer", "brain"}},
}

var errEnoughBots = game.Refuse("room_full", fmt.Sprintf("This room has its %d bots.", maxBots))

// Feature is all that bots add to a room.
var Feature = game.Feature{
	Verbs:  []game.Verb{game.NewVerb("addBot", func(a addArgs, by game.Sender) game.Command { return AddBot{by.Player, a.Level} })},
	Events: []game.Fact{aimed{}},
	Timers: []game.Timer{{Due: botDue, Fire: moveBot}},
}

// Levels returns the names of the skills.
func Levels() []string { return slices.Sorted(maps.Keys(skills)) }

type addArgs struct {
	Level string `json:"level"`
}

var latestAim = game.Declare[aim]("", "aim", game.Secret)

// aimOf returns false if the bot has begun a new search since it last aimed.
func aimOf(bot *game.Player) (aim, bool) {
	a := latestAim.Of(bot.Fields)
	return a, a.At > bot.IdleSince
}

// An aim is the pair that a bot will claim, and when.
type aim struct {
	game.Pair
	At game.Time `json:"at"`
}

// AddBot is the host seating a bot.
type AddBot struct {
	Player game.PlayerID
	Level  string
}

func (c AddBot) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	if c.Player != s.Host {
		return nil, game.ErrNotHost
	}
	if s.NextMode().Private {
		return nil, game.BadRequest("A solo game has no seat for a bot.")
	}
	if _, known := skills[c.Level]; !known {
		return nil, game.BadRequest(`A bot's level is "easy", "medium" or "hard".`)
	}
	cast := casts[c.Level]
	bots, names := 0, slices.Clone(cast.names[:])
	for _, p := range s.Players {
		if p.Bot != "" {
			bots, names = bots+1, slices.DeleteFunc(names, func(name string) bool { return name == p.Name })
		}
	}
	if bots == maxBots {
		return nil, errEnoughBots
	}
	seat := s.LastSeat + 1
	bot := game.Profile{ID: game.PlayerID(fmt.Sprint("b", seat)), Connected: true, Seat: seat, Bot: c.Level}
	bot.Name, bot.Avatar = s.DistinctName(&bot, names[0]), s.RarestAvatar(cast.avatars)
	facts, err := s.FindPlace(&bot, false, m.Now)
	if err != nil {
		return nil, err
	}
	return append(facts, game.Joined{Player: bot}), nil
}

// nextBot returns nil if no bot has anything to do, or anyone to do it for.
func nextBot(s *game.State) (next *game.Player, at game.Time) {
	if s.Phase != game.Playing || !s.Attended() {
		return nil, 0
	}
	for _, p := range s.Players {
		if p.Bot == "" || s.Round.BoardOf(p.ID).Len() == 0 || !s.RoundMode().Plays(s, &p.Profile) {
			continue
		}
		aim, aiming := aimOf(p)
		due := aim.At
		if !aiming {
			due = p.IdleSince.Add(searchTime(s, p))
		}
		if due = max(due, s.RoundMode().Held(p).Until); next == nil || due < at {
			next, at = p, due
		}
	}
	return next, at
}

// searchTime varies by luck, which it takes from the state so that every instance
// has the same, and falls as the board empties.
func searchTime(s *game.State, bot *game.Player) time.Duration {
	const defaultTiles = 8 * 14
	if bot.Hint != nil {
		return 0
	}
	luck := 0.4 + 1.2*float64(rand.NewPCG(uint64(bot.IdleSince), uint64(bot.Seat)).Uint64())/math.MaxUint64
	crowding := 0.5 + 0.5*min(float64(s.Round.BoardOf(bot.ID).Len())/defaultTiles, 1.5)
	return time.Duration(float64(skills[bot.Bot].search) * luck * crowding * s.RoundMode().Hindrance(bot))
}

func botDue(s *game.State) (game.Time, bool) {
	bot, at := nextBot(s)
	return at, bot != nil
}

func moveBot(s *game.State, m game.Moment) ([]game.Fact, error) {
	bot, _ := nextBot(s)
	from := m.Now
	if aim, aiming := aimOf(bot); aiming {
		claim := game.Claim{Player: bot.ID, Round: s.Round.Number, A: aim.A, B: aim.B}
		if facts, err := s.Judge(claim, m); err == nil {
			return facts, nil
		}
		from = from.Add(searchTime(s, bot) / 2) // it has lost a race, but knows the board by now
	}
	board := s.Round.BoardOf(bot.ID)
	choices := board.SomeOpenPairs()
	if board.IsOpen(bot.Hint) {
		choices = []game.Pair{*bot.Hint}
	}
	target, effort := easyPair(board, choices, m.Seed)
	reach := time.Duration(float64(skills[bot.Bot].reach) * (1 + min(effort, 20)/20))
	return []game.Fact{aimed{bot.ID, aim{target, from.Add(reach)}}}, nil
}

// easyPair picks as a person would: near and straight before far and winding,
// though not always. Its effort is 1 for neighbours.
func easyPair(b *game.Board, open []game.Pair, seed uint64) (easiest game.Pair, effort float64) {
	random, least := rand.New(rand.NewPCG(seed, 0)), math.Inf(1)
	for _, candidate := range open {
		path, _ := b.Connect(candidate.A, candidate.B) // it is open
		corners := path.Cells()
		cost := 3 * float64(len(corners)-2)
		for i, to := range corners[1:] {
			cost += math.Abs(float64(to.Row-corners[i].Row)) + math.Abs(float64(to.Col-corners[i].Col))
		}
		if felt := cost * (0.5 + random.Float64()); felt < least {
			easiest, effort, least = candidate, cost, felt
		}
	}
	return easiest, effort
}

type aimed struct {
	Player game.PlayerID `json:"player"`
	Aim    aim           `json:"aim,omitzero" secret:"true"`
}

func (aimed) Type() string { return "aimed" }

func (f aimed) Apply(s *game.State, _ game.Time) error {
	return s.Update(f.Player, func(p *game.Player) { latestAim.Set(&p.Fields, f.Aim) })
}
