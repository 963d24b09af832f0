package tournament

import (
	"cmp"
	"slices"

	"lianlian/room/internal/game"
)

// Someone who is busy with their board is told of fewer leaders.
const leadersShown, leadersAtBoard, groupsShown = 10, 3, 5

// A Summary is the note that tells one listener how things stand. Its size doesn't depend on the field's.
type Summary struct {
	Type  string `json:"type"`
	Round int    `json:"round"`

	// InHeat says that the places are those in the heat that is being played, and not those overall.
	InHeat  bool `json:"inHeat,omitzero"`
	Field   int  `json:"field"`
	Cleared int  `json:"cleared,omitzero"`

	Leaders []Line `json:"leaders"`
	Yours   *Line  `json:"yours,omitzero"`
	Ahead   *Line  `json:"ahead,omitzero"` // the nearest with a better place

	Groups    []GroupLine `json:"groups,omitempty"`
	YourGroup *GroupLine  `json:"yourGroup,omitzero"`

	Finalists []Line        `json:"finalists,omitempty"`
	Backs     game.PlayerID `json:"backs,omitzero"`
}

// A Line is one player's place.
type Line struct {
	Player game.PlayerID `json:"player"`
	Name   string        `json:"name"`
	Badge  int           `json:"badge"`
	Avatar string        `json:"avatar,omitzero"`
	Bot    string        `json:"bot,omitzero"`
	Place  int           `json:"place"`

	// In a heat.
	Pairs int   `json:"pairs,omitzero"`
	Time  int64 `json:"time,omitzero"`

	// Overall.
	Points  int `json:"points,omitzero"`
	Gain    int `json:"gain,omitzero"` // in the latest heat
	Backers int `json:"backers,omitzero"`
}

func lineOf(p *game.Player, place int) Line {
	return Line{Player: p.ID, Name: p.Name, Badge: p.Badge, Avatar: p.Avatar, Bot: p.Bot, Place: place}
}

func (rules) Summaries(s *game.State) func(game.PlayerID) any {
	shared := Summary{Type: "summary", Round: s.Round.Number, InHeat: s.Phase == game.Playing && s.RoundMode().OwnBoards}
	var (
		lines  []Line
		groups []GroupLine
	)
	if shared.InHeat {
		lines, shared.Cleared = heatLines(s)
	} else if s.Round.Number > 0 {
		all := overall(s)
		lines, groups = overallLines(s, all), rankGroups(all)
		shared.Finalists = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return !slices.Contains(stageOf(s).Finalists, l.Player) })
	}
	shared.Field, shared.Groups = len(lines), groups[:min(len(groups), groupsShown)]

	return func(you game.PlayerID) any {
		summary, shown := shared, leadersShown
		if i := slices.IndexFunc(lines, func(l Line) bool { return l.Player == you }); i >= 0 {
			summary.Yours = &lines[i]
			if level := slices.IndexFunc(lines, func(l Line) bool { return l.Place == lines[i].Place }); level > 0 {
				summary.Ahead = &lines[level-1]
			}
			if shared.InHeat && lines[i].Time == 0 {
				shown = leadersAtBoard
			}
		}
		summary.Leaders = lines[:min(len(lines), shown)]
		if p := s.Player(you); p != nil {
			summary.Backs = backs.Of(p.Fields)
			if i := slices.IndexFunc(groups, func(g GroupLine) bool { return g.Name == group.Of(p.Fields) }); i >= 0 {
				summary.YourGroup = &groups[i]
			}
		}
		return summary
	}
}

// heatLines ranks by pairs, and then by time.
func heatLines(s *game.State) (lines []Line, cleared int) {
	byMerit := func(p, q *game.Player) int { return cmp.Or(q.Score-p.Score, cmp.Compare(p.Time, q.Time)) }
	playing := slices.SortedFunc(s.Playing(), func(p, q *game.Player) int { return cmp.Or(byMerit(p, q), p.Seat-q.Seat) })
	lines = make([]Line, len(playing))
	for i, p := range playing {
		lines[i] = lineOf(p, i+1)
		lines[i].Pairs, lines[i].Time = p.Score, p.Time
		if i > 0 && byMerit(p, playing[i-1]) == 0 {
			lines[i].Place = lines[i-1].Place
		}
		if p.Time > 0 {
			cleared++
		}
	}
	return lines, cleared
}

func overallLines(s *game.State, all []entrant) []Line {
	backers := map[game.PlayerID]int{}
	for _, p := range s.Players {
		backers[backs.Of(p.Fields)]++
	}
	show, lines := stageOf(s), make([]Line, len(all))
	for i, e := range all {
		lines[i] = lineOf(e.Player, e.placeAt(i))
		lines[i].Points, lines[i].Backers = e.total.Points, backers[e.ID]
		if len(e.heats) == show.Heat && !show.Final && !show.Over {
			lines[i].Gain = e.heats[show.Heat-1].Points
		}
	}
	return lines
}
