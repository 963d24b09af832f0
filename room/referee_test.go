package room_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"lianlian/room"
)

// A referee hears what players do, and judges each result by a plain count. It is written
// from docs/rules.md, and shares no code with the rules.
type referee struct {
	fail func(format string, args ...any)
	seen map[string]int // how often each thing of interest has happened

	teams   int // as the settings have it
	results int
	last    *result // until the next deal

	// Of the round.
	mode      string
	startedAt int64
	pairs     map[string]int   // by player, earlier co-op levels included
	times     map[string]int64 // by player, to clear their own board
	dealtTo   map[int]bool     // the teams that had players at the deal
	firstIn   string           // whose last pair arrived first
	levels    int
	removed   map[string]bool

	// Of the series.
	series int
	sides  string         // what kind they are
	wins   map[string]int // by side
	over   bool
}

type result struct {
	Standings          []standing
	TeamStandings      []struct{ Team, Score, Rank int }
	Winners, Champions []string
	Stopped, TimeUp    bool
	LevelsCleared      int
	Replay             string
}

func (r result) is(other result) bool { return reflect.DeepEqual(r, other) }

type standing struct {
	Player, Name                     string
	Team, Score, Carried, Rank, Wins int
	Time                             int64
}

func (st standing) side() string {
	if st.Team != 0 {
		return fmt.Sprint("team ", st.Team)
	}
	return st.Player
}

type message struct {
	Type, Mode, From, To, StartedBy string
	Player                          any
	At                              int64
	Series                          int
	Tiles                           []any
	Settings                        struct {
		Teams int
		Mode  string
	}
	Coop, Next struct{ Level int }
	result
}

func (r *referee) hear(event room.Event, cause room.Command) {
	var m message
	if err := json.Unmarshal(event.Message(), &m); err != nil {
		r.fail("%v", err)
	}
	player, _ := m.Player.(string)
	switch m.Type {
	case "configured":
		if r.teams = m.Settings.Teams; m.Settings.Mode == "teams" && r.mode == "teams" && r.sides != fmt.Sprint(r.teams, " teams") {
			r.over = true
		}
	case "countdown":
		r.levels = max(r.levels, m.Next.Level-1)
		r.note(m.StartedBy != "", "a guest's start")
	case "started":
		r.begin(m)
	case "matched":
		r.pairs[player]++
	case "credited":
		r.pairs[m.From]--
		r.pairs[m.To]++
	case "undone":
		r.pairs[player] -= len(m.Tiles) / 2
	case "cleared":
		claim, _ := cause.(room.Claim) // a bot's has no round trip
		r.times[player] = max(1, m.At-min(claim.RoundTrip, 300*time.Millisecond).Milliseconds()-r.startedAt)
		if r.firstIn == "" {
			r.firstIn = player
		}
	case "removed":
		if r.removed != nil {
			r.removed[player] = true
		}
	case "finished":
		r.checkPairs(m.result)
		winning := r.checkRanks(m.result)
		r.checkSeries(m.result, winning)
		r.checkWinners(m.result, winning)
		r.checkReplay(event, m.result)
		r.last = &m.result
		r.results++
	}
}

func (r *referee) note(happened bool, what string) {
	if happened {
		r.seen[what]++
	}
}

func (r *referee) begin(m message) {
	if m.Coop.Level <= 1 {
		r.pairs, r.removed, r.levels = map[string]int{}, map[string]bool{}, 0
	}
	r.mode, r.startedAt, r.times, r.firstIn, r.last = m.Mode, m.At, map[string]int64{}, "", nil
	r.dealtTo = map[int]bool{}
	sides := "players"
	if m.Mode == "teams" {
		sides = fmt.Sprint(r.teams, " teams")
	}
	if r.over || m.Series != r.series || sides != r.sides {
		r.series, r.sides, r.wins, r.over = m.Series, sides, map[string]int{}, false
	}
}

func (r *referee) checkPairs(res result) {
	listed, names := map[string]int{}, map[string]bool{}
	for _, st := range res.Standings {
		if _, twice := listed[st.Player]; twice || st.Score+st.Carried != r.pairs[st.Player] {
			r.fail("%s took %d pairs, and the result is %+v", st.Player, r.pairs[st.Player], res)
		}
		if r.removed[st.Player] != (st.Name == "Removed player") || names[st.Name] && !r.removed[st.Player] {
			r.fail("%s is called %q in %+v", st.Player, st.Name, res)
		}
		listed[st.Player], names[st.Name] = st.Score+st.Carried, true
	}
	for player, pairs := range r.pairs {
		if listed[player] != pairs {
			r.fail("the result lacks the %d pairs of %s", pairs, player)
		}
	}
	if r.note(r.levels > 0, "a level cleared"); r.mode == "coop" && res.Stopped && res.LevelsCleared != r.levels {
		r.fail("%d levels were cleared, and the result says %d", r.levels, res.LevelsCleared)
	}
}

// checkRanks returns the sides that have won.
func (r *referee) checkRanks(res result) (winning []string) {
	merit, stillIn := map[string]int64{}, map[string]bool{}
	for _, st := range res.Standings {
		merit[st.side()] += int64(r.pairs[st.Player])
		if took := r.times[st.Player]; took > 0 {
			merit[st.side()] = 1<<40 - took
		}
		stillIn[st.side()] = stillIn[st.side()] || !r.removed[st.Player]
	}
	hadRival := len(r.dealtTo) > 1 || slices.ContainsFunc(res.Standings, func(st standing) bool { return !r.dealtTo[st.Team] && st.Score > 0 })
	counts := !res.Stopped && r.mode != "coop" && (r.mode != "teams" || len(merit) > 1 && hadRival)
	for _, st := range res.Standings {
		rank := 1
		for _, other := range merit {
			if other > merit[st.side()] {
				rank++
			}
		}
		if st.Rank != rank {
			r.fail("%s came %d, and the result is %+v", st.Player, rank, res)
		}
		if rank == 1 && !slices.Contains(winning, st.side()) {
			winning = append(winning, st.side())
			counts = counts && merit[st.side()] > 0 && stillIn[st.side()]
			r.note(!stillIn[st.side()] && !res.Stopped, "a removed leader")
		}
	}
	for _, team := range res.TeamStandings {
		if int64(team.Score) != merit[standing{Team: team.Team}.side()] || len(res.TeamStandings) != len(merit) {
			r.fail("the teams have %v, and the result is %+v", merit, res)
		}
	}
	r.note(res.Stopped, "a stop")
	r.note(res.TimeUp, "time up")
	r.note(r.mode == "teams" && len(merit) == 1, "one team")
	r.note(r.firstIn != "" && !slices.Contains(winning, r.firstIn), "a quicker player further away")
	if !counts {
		return nil
	}
	r.note(len(winning) > 1, "a tie")
	return winning
}

// playersOf returns those who are on some sides, and have not been removed.
func (r *referee) playersOf(res result, sides []string) (players []string) {
	for _, st := range res.Standings {
		if slices.Contains(sides, st.side()) && !r.removed[st.Player] {
			players = append(players, st.Player)
		}
	}
	return players
}

func (r *referee) checkSeries(res result, winning []string) {
	var champions []string
	for _, side := range winning {
		if r.wins[side]++; r.wins[side] == r.series {
			champions, r.over = append(champions, side), true
		}
	}
	if want := r.playersOf(res, champions); !slices.Equal(res.Champions, want) {
		r.fail("first to %d with %v, the champions are %v, want %v", r.series, r.wins, res.Champions, want)
	}
	for _, st := range res.Standings {
		if r.series > 0 && st.Wins != r.wins[st.side()] {
			r.fail("with %v, %s is shown with %d wins", r.wins, st.Player, st.Wins)
		}
	}
	r.note(len(champions) == 1 && r.mode != "teams", "a champion")
	r.note(len(champions) == 1 && r.mode == "teams", "champion teams")
	r.note(len(champions) > 1, "a shared series")
}

func (r *referee) checkWinners(res result, winning []string) {
	if want := r.playersOf(res, winning); !slices.Equal(res.Winners, want) {
		r.fail("the winners are %v, want %v", res.Winners, want)
	}
}

func (r *referee) checkReplay(event room.Event, res result) {
	filed, has := event.Result()
	if !has {
		return
	}
	var replay struct{ Events []message }
	if err := json.Unmarshal(filed.Replay, &replay); err != nil {
		r.fail("%v", err)
	}
	res.Replay = "" // which can't hold its own hash
	if end := replay.Events[len(replay.Events)-1].result; !end.is(res) {
		r.fail("the replay ends with %+v, and the round with %+v", end, res)
	}
	if names := strings.Count(string(filed.Replay), `"name"`); names != 2*len(res.Standings) {
		r.fail("the replay has %d names for %d players", names, len(res.Standings))
	}
}
