package hub_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestReleasedDataGivesTheAnswersThatItGave(t *testing.T) {
	onEachSample(t, func(t *testing.T, s sampleCopy) {
		for name, room := range s.Rooms {
			expectAllOf(t, name, room.Room, s.fetch("/api/rooms/"+room.Code, ""))
		}
		for id, replay := range s.Replays {
			expectAllOf(t, "replay "+id, replay, s.fetch("/api/replays/"+id, ""))
		}
		for token, answer := range s.Daily {
			table := decodeAs[map[string]json.RawMessage](t, answer)
			delete(table, "now")
			want, err := json.Marshal(table)
			must(t, err)
			expectAllOf(t, "daily "+token, want, s.fetch("/api/daily", token))
		}
	})
}

func TestReleasedRoomsPlayOnToTheirResults(t *testing.T) {
	onEachSample(t, func(t *testing.T, s sampleCopy) {
		players := map[string][]*releasedClient{}
		for name := range s.Rooms {
			players[name] = s.returnTo(name)
		}
		s.clock.runFrom(0)

		// With t.Parallel, a room's time could run out while it waited for its turn.
		var playing sync.WaitGroup
		for name := range s.Rooms {
			playing.Go(func() {
				t.Run(name, func(t *testing.T) { s.playOn(t, name, players[name]) })
			})
		}
		playing.Wait()
	})
}

func TestAReleasedAttemptAtTheDailyBoardStillCounts(t *testing.T) {
	onEachSample(t, func(t *testing.T, s sampleCopy) {
		ana := s.returnTo("daily-in-play")[0]
		s.clock.runFrom(time.Minute) // which makes hers the slowest
		playInTurns(t, ana)
		s.expectDaily(ana.Token, `{"finishers":3, "you":{"rank":3, "streak":2}}`)
	})
}

func TestAReleasedStreakGrowsOnTheNextDay(t *testing.T) {
	onEachSample(t, func(t *testing.T, s sampleCopy) {
		seat := s.Rooms["daily-cleared-mei"].Seats[0]
		s.clock.runFrom(24 * time.Hour)
		s.expectDaily(seat.Token, `{"finishers":0, "you":{"streak":2}}`)

		_, _, body := s.request("POST", "/api/daily", "", "Lianlian-Token", seat.Token)
		mei := dialReleased(s.server, decodeAs[struct{ Code string }](t, []byte(body)).Code, seat)
		mei.do("join", fields{"token": seat.Token, "name": seat.Name})
		mei.do("start", nil)
		playInTurns(t, mei)
		s.expectDaily(seat.Token, `{"finishers":1, "you":{"rank":1, "streak":3}}`)
	})
}

// returnTo brings everyone back to a room, checks what only a socket is told, and returns
// those who play.
func (s sampleCopy) returnTo(name string) (players []*releasedClient) {
	s.t.Helper()
	sample := s.Rooms[name]
	for _, seat := range sample.Seats {
		c := dialReleased(s.server, sample.Code, seat)
		if c.look(); c.state.You != seat.ID {
			s.t.Fatalf("%s: %s is back as %s, want %s", name, seat.Name, c.state.You, seat.ID)
		}
		expectAllOf(s.t, name+".chat", sample.Chat, c.state.Chat)
		if seat.Board != nil {
			expectAllOf(s.t, name+": "+seat.Name+"'s board", seat.Board, c.board())
		}
		if !seat.Watch {
			players = append(players, c)
		}
	}
	was, is := decodeAs[releasedRoom](s.t, sample.Room), players[0].look()
	if !slices.Equal(is.Players, was.Players) {
		s.t.Errorf("%s: with everyone back the players are %+v, want %+v", name, is.Players, was.Players)
	}
	if sample.Removed != "" {
		c := dialReleased(s.server, sample.Code, sampleSeat{Name: "Eve"})
		if answer := c.ask("join", fields{"token": sample.Removed, "name": c.Name}); answer != "removed" {
			s.t.Errorf("%s: the join of a removed player got %q", name, answer)
		}
	}
	return players
}

func (c *releasedClient) board() []byte {
	c.t.Helper()
	return decodeAs[struct{ Board json.RawMessage }](c.t, c.state.Room).Board
}

func (s sampleCopy) playOn(t *testing.T, name string, players []*releasedClient) {
	s.t = t
	for _, c := range players {
		c.t = t
	}
	sample, first := s.Rooms[name], players[0]
	for i, step := range sample.Steps {
		first.do(step.Command["type"].(string), step.Command)
		first.look()
		expectAllOf(t, fmt.Sprint("the board after step ", i+1), step.Board, first.board())
	}
	if was := decodeAs[releasedRoom](t, sample.Room); was.Series > 0 {
		s.playSeriesOn(was, players)
	} else {
		s.playRoundOn(players)
	}
}

// dealIfOver starts the next round unless one is under way.
func dealIfOver(players []*releasedClient) {
	room := players[0].look()
	host := players[slices.IndexFunc(players, func(c *releasedClient) bool { return c.ID == room.Host })]
	switch {
	case room.Phase == "finished" && room.Daily != "":
		host.do("restart", nil)
	case room.Phase == "finished" || room.Phase == "lobby":
		host.do("start", fields{"now": true})
	}
}

// playRoundOn checks that a result has both the pairs that were stored and those taken since.
func (s sampleCopy) playRoundOn(players []*releasedClient) {
	t := s.t
	t.Helper()
	dealIfOver(players)
	before := players[0].look()
	after := playInTurns(t, players...)
	if after.Stopped || after.TimeUp || after.Coop.Level != after.Coop.Levels {
		t.Fatalf("the game was not played out: %+v", after)
	}
	s.fetch("/api/replays/"+after.Replay, "")

	want, got, total, hasBot := map[string]int{}, map[string]int{}, 0, false
	for _, p := range before.Players {
		want[p.ID], hasBot = p.Carried+p.Score, hasBot || p.Bot != ""
		if p.ClearedAt != 0 && after.Standings[0].Player != p.ID {
			t.Errorf("%s had cleared their board first, but the result is %+v", p.ID, after.Standings)
		}
	}
	for _, c := range players {
		want[c.ID] += c.took
	}
	for _, line := range after.Standings {
		got[line.Player] = line.Carried + line.Score
		total += line.Score
	}
	if hasBot { // which takes pairs of its own, and may win a photo finish
		if total != after.Pairs || len(got) != len(want) {
			t.Errorf("the scores are %v, want %d pairs among %d players", got, after.Pairs, len(want))
		}
	} else if !maps.Equal(got, want) {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}

// playSeriesOn takes a first to 2 from 1–0 to 1–1 and then 2–1, which only the right tally survives.
func (s sampleCopy) playSeriesOn(was releasedRoom, players []*releasedClient) {
	t := s.t
	t.Helper()
	var leaders []string
	for _, p := range was.Players {
		if p.Wins == 1 {
			leaders = append(leaders, p.ID)
		}
	}
	win := func(leads bool) (champions []string) {
		dealIfOver(players)
		winner := players[slices.IndexFunc(players, func(c *releasedClient) bool { return slices.Contains(leaders, c.ID) == leads })]
		return playInTurns(t, winner).Champions
	}
	if champions := win(false); len(champions) > 0 {
		t.Fatalf("at 1–1 the champions are %v", champions)
	}
	if champions := win(true); !slices.Equal(slices.Sorted(slices.Values(champions)), slices.Sorted(slices.Values(leaders))) {
		t.Errorf("at 2–1 the champions are %v, want %v", champions, leaders)
	}
}

func (s sampleCopy) fetch(path, token string) []byte {
	s.t.Helper()
	status, body := s.get(path, "Lianlian-Token", token)
	if status != 200 {
		s.t.Fatalf("%s gave %d %s", path, status, body)
	}
	return []byte(body)
}

func (s sampleCopy) expectDaily(token, want string) {
	s.t.Helper()
	expectAllOf(s.t, "daily", []byte(want), s.fetch("/api/daily", token))
}

// expectAllOf compares two JSON texts, and lets got have more fields than want.
func expectAllOf(t *testing.T, what string, want, got []byte) {
	t.Helper()
	for _, difference := range missingFrom(decodeAs[any](t, got), decodeAs[any](t, want), what) {
		t.Error(difference)
	}
}

func missingFrom(got, want any, path string) (differences []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for key := range want {
				differences = append(differences, missingFrom(got[key], want[key], path+"."+key)...)
			}
			return differences
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				differences = append(differences, missingFrom(got[i], want[i], fmt.Sprintf("%s[%d]", path, i))...)
			}
			return differences
		}
	default:
		if got == want {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, want %v", path, got, want)}
}
