package room

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// A bot is a player that a timer plays. It searches for a while, aims at a pair,
// and claims that a moment later, by when a rival may have taken it. All of that
// is in the state, so any instance carries on where another stopped.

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

// botNames need no translating.
var botNames = [maxBots]string{"Momo", "Bao", "Pip", "Tofu", "Kiki", "Dodo", "Mochi", "Yuzu"}

// An aim is the pair that a bot will claim, and when.
type aim struct {
	pair
	At Time `json:"at"`
}

// AddBot is the host seating a bot.
type AddBot struct {
	Player PlayerID
	Level  string
}

func (c AddBot) decide(s *state, m moment) ([]fact, error) {
	if c.Player != s.Host {
		return nil, errNotHost
	}
	if s.Settings.mode().private {
		return nil, BadRequest("A solo game has no seat for a bot.")
	}
	if _, known := skills[c.Level]; !known {
		return nil, BadRequest(`A bot's level is "easy", "medium" or "hard".`)
	}
	bots, names := 0, slices.Clone(botNames[:])
	for _, p := range s.Players {
		if p.Bot != "" {
			bots, names = bots+1, slices.DeleteFunc(names, func(name string) bool { return name == p.Name })
		}
	}
	if bots == maxBots {
		return nil, errEnoughBots
	}
	seat := s.LastSeat + 1
	bot := profile{ID: PlayerID(fmt.Sprint("b", seat)), Connected: true, Seat: seat, Bot: c.Level}
	bot.Name = s.distinctName(&bot, names[0])
	facts, err := s.findPlace(&bot, false, m.now)
	if err != nil {
		return nil, err
	}
	return append(facts, joined{Player: bot}), nil
}

// nextBot returns nil if no bot has anything to do, or anyone to do it for.
func (s *state) nextBot() (next *player, at Time) {
	if s.Phase != playing || !s.attended() {
		return nil, 0
	}
	for _, p := range s.Players {
		if p.Bot == "" || s.Round.boardOf(p.ID).Len() == 0 {
			continue
		}
		due := p.Aim.At
		if due == 0 {
			due = max(p.IdleSince.Add(s.searchTime(p)), p.WaitUntil)
		}
		if next == nil || due < at {
			next, at = p, due
		}
	}
	return next, at
}

// searchTime varies by luck, which it takes from the state so that every instance
// has the same, and falls as the board empties.
func (s *state) searchTime(bot *player) time.Duration {
	const defaultTiles = 8 * 14
	luck := 0.4 + 1.2*float64(rand.NewPCG(uint64(bot.IdleSince), uint64(bot.Seat)).Uint64())/math.MaxUint64
	crowding := 0.5 + 0.5*min(float64(s.Round.boardOf(bot.ID).Len())/defaultTiles, 1.5)
	return time.Duration(float64(skills[bot.Bot].search) * luck * crowding)
}

func (s *state) botDue() (Time, bool) {
	bot, at := s.nextBot()
	return at, bot != nil
}

func (s *state) moveBot(m moment) ([]fact, error) {
	bot, _ := s.nextBot()
	from := m.now
	if bot.Aim.At != 0 {
		claim := Claim{Player: bot.ID, Round: s.Round.Number, A: bot.Aim.A, B: bot.Aim.B}
		if facts, err := claim.decide(s, m); err == nil {
			return facts, nil
		}
		from = from.Add(s.searchTime(bot) / 2) // it has lost a race, but knows the board by now
	}
	target, effort := easyPair(s.Round.boardOf(bot.ID), m.seed)
	reach := time.Duration(float64(skills[bot.Bot].reach) * (1 + min(effort, 20)/20))
	return []fact{aimed{bot.ID, aim{target, from.Add(reach)}}}, nil
}

// easyPair picks as a person would: near and straight before far and winding,
// though not always. Its effort is 1 for neighbours.
func easyPair(b *board, seed uint64) (easiest pair, effort float64) {
	random, least := rand.New(rand.NewPCG(seed, 0)), math.Inf(1)
	for _, candidate := range b.someOpenPairs() {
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
	Player PlayerID `json:"player"`
	Aim    aim      `json:"aim,omitzero"`
}

func (aimed) name() string { return "aimed" }

func (f aimed) public() any { return aimed{Player: f.Player} }

func (f aimed) apply(s *state, _ Time) error {
	return s.update(f.Player, func(p *player) { p.Aim = f.Aim })
}
