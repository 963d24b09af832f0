package archive

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"lianlian/hub/internal/mirror"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Archive {
	t.Helper()
	s, err := sqlite.Open(t.Context(), t.TempDir(), store.Retention{})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return New(s, time.Hour, 10, Policy{Calendar: Calendar{time.UTC}})
}

func (a *Archive) mustFinish(t *testing.T, day string, player room.PlayerID, name string, took time.Duration) {
	t.Helper()
	must(t, a.File(t.Context(), room.Result{ReplayID: "id", Challenge: day, Day: day, Player: player, Name: name, Time: took, Pace: make([]int64, dailyPairs)}, 1))
}

func (a *Archive) mustShow(t *testing.T, day string, player room.PlayerID) Table {
	t.Helper()
	late, err := time.Parse(time.DateTime, day+" 23:59:59")
	must(t, err)
	today, err := a.Table(t.Context(), a.Daily(day), Player{player, lastingRooms(nil)}, room.Time(late.UnixMilli()))
	must(t, err)
	return today
}

func plain(lines []Line) string {
	var all [][]any
	for _, line := range lines {
		all = append(all, []any{line.Rank, line.Name, line.Time, line.You})
	}
	return fmt.Sprint(all)
}

// lastingRooms makes rooms that are never lost.
type lastingRooms func(deal []byte) (code string, err error)

func (create lastingRooms) Create(_ context.Context, _ Challenge, deal []byte, _ bool) (string, error) {
	return create(deal)
}

func (lastingRooms) Find(context.Context, string) (exists, counts bool, err error) {
	return true, true, nil
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	a := open(t)
	for _, day := range []struct {
		date          string
		before, after int // 0 after is a day without a finish
	}{{"2026-12-30", 0, 1}, {"2026-12-31", 1, 2}, {"2027-01-01", 2, 3}, {"2027-01-02", 3, 0}, {"2027-01-03", 0, 1}} {
		if got := a.mustShow(t, day.date, "ann").You.Streak; got != day.before {
			t.Errorf("%s begins with a streak of %d, want %d", day.date, got, day.before)
		}
		if day.after > 0 {
			a.mustFinish(t, day.date, "ann", "Ann", time.Minute)
			if got := a.mustShow(t, day.date, "ann").You.Streak; got != day.after {
				t.Errorf("%s ends with a streak of %d, want %d", day.date, got, day.after)
			}
		}
	}
}

func TestADayThatIsFinishedLateJoinsTheStreak(t *testing.T) {
	a := open(t)
	for _, day := range []string{"2026-12-24", "2026-12-26", "2026-12-25"} {
		a.mustFinish(t, day, "ann", "Ann", time.Minute)
	}
	for _, day := range []string{"2026-12-26", "2026-12-27"} {
		if got := a.mustShow(t, day, "ann").You.Streak; got != 3 {
			t.Errorf("%s has a streak of %d, want 3", day, got)
		}
	}
	a.mustFinish(t, "2026-12-27", "ann", "Ann", time.Minute)
	a.mustFinish(t, "2026-12-28", "ann", "Ann", time.Minute)
	if got := a.mustShow(t, "2026-12-28", "ann").You.Streak; got != 5 {
		t.Errorf("the streak goes on to %d, want 5", got)
	}
}

func TestTheLeaderboard(t *testing.T) {
	const day = "2026-12-25"
	a := open(t)
	for i := range 60 {
		a.mustFinish(t, day, room.PlayerID(fmt.Sprint("p", i)), fmt.Sprint("小 ", i), time.Duration(1+i/2)*time.Second)
	}
	a.mustFinish(t, day, "p59", "renamed", time.Millisecond)
	got := a.mustShow(t, day, "p59")
	if top := plain(got.Leaders[:3]); top != "[[1 小 0 1000 false] [1 小 1 1000 false] [3 小 2 2000 false]]" {
		t.Errorf("the leaders are %s", top)
	}
	if len(got.Leaders) != 50 || got.Finishers != 60 || got.You.Rank != 59 || got.NextAt.Sub(got.Now) != time.Second {
		t.Errorf("the day is %+v, and p59 %+v", got, got.You)
	}
}

func TestEachDayHasItsOwnDeal(t *testing.T) {
	a, deals := open(t), map[string]bool{}
	for seed, attempt := range []string{"2026-12-25 ann", "2026-12-25 bo", "2026-12-26 ann", "2026-12-25 ann"} {
		day, player, _ := strings.Cut(attempt, " ")
		code, err := a.Attempt(t.Context(), a.Daily(day), Player{room.PlayerID(player), lastingRooms(func(deal []byte) (string, error) {
			deals[string(deal)] = true
			return fmt.Sprint("ROOM", seed), nil
		})}, false, 0, uint64(seed))
		if want := fmt.Sprint("ROOM", seed%3); code != want || err != nil {
			t.Errorf("%s got %s, %v, want %s", attempt, code, err, want)
		}
	}
	if len(deals) != 2 {
		t.Errorf("two days had %d deals", len(deals))
	}
}

// The samples are records as format 1 stored them. Never write them again.
func TestFormat1StillOpens(t *testing.T) {
	a := open(t)
	replay, err := os.ReadFile("testdata/replay1.json.gz")
	must(t, err)
	for key, value := range map[string][]byte{
		"replay sample":         replay,
		"finish 2026-12-25:ann": []byte(`{"name":"Ann","time":81250,"streak":4}`),
		"deal 2026-12-25":       []byte(`{"rows":1,"cols":2,"tiles":[{"id":1,"kind":5,"row":1,"col":1},{"id":2,"kind":5,"row":1,"col":2}]}`),
	} {
		shelf, key, _ := strings.Cut(key, " ")
		_, err := a.records.Put(t.Context(), store.Shelf{Name: shelf, TTL: time.Hour}, key, value)
		must(t, err)
	}

	replay, err = a.Replay(t.Context(), "sample")
	must(t, err)
	text, err := Unzip(replay)
	must(t, err)
	if end, err := mirror.Replay(text, ""); err != nil || end.Room.Phase != "finished" || len(end.Room.Board.Tiles) > 0 {
		t.Errorf("the replay ends as %+v, %v", end, err)
	}
	must(t, a.records.Enter(t.Context(), "daily:2026-12-25", store.Entrant{Member: "ann Ann", Score: 81250}, time.Hour))
	a.mustFinish(t, "2026-12-25", "ann", "Ann", time.Minute) // as an instance may repeat it
	if lines := plain(a.mustShow(t, "2026-12-25", "ann").Leaders); lines != "[[1 Ann 81250 true]]" {
		t.Errorf("the table is %s", lines)
	}
	link, err := Dare("sample", replay)
	must(t, err)
	if ghosts, err := a.Ghosts(t.Context(), link, Player{}, nil, 0); err != nil || len(ghosts) == 0 || len(ghosts[0].Pace) != link.dare.terms.Pairs {
		t.Errorf("its link has the ghosts %+v, %v", ghosts, err)
	}
	if you := a.mustShow(t, "2026-12-25", "ann").You; you.Time != 81250 || you.Streak != 4 {
		t.Errorf("ann's day is %+v", you)
	}
	_, err = a.Attempt(t.Context(), a.Daily("2026-12-25"), Player{"bo", lastingRooms(func(deal []byte) (string, error) {
		r, err := room.NewDaily("K7QM2X", "2026-12-25", "bo", deal)
		if err == nil && !bytes.Contains(r.View(), []byte(`"pairs":1,`)) {
			t.Errorf("the day's room is %s", r.View())
		}
		return "K7QM2X", err
	})}, false, 0, 0)
	must(t, err)
}

func TestTheTableIsDecidedWhenAResultIsFiled(t *testing.T) {
	const day = "2026-12-25"
	a := open(t)
	a.mustFinish(t, day, "early", "Bad Word", time.Second)
	a.Fastest, a.Filter = 15*time.Second, room.NewFilter([]string{"bad word"})
	a.mustFinish(t, day, "early", "Bad Word", time.Second) // as another instance may repeat it
	a.mustFinish(t, day, "script", "Script", 550*time.Millisecond)
	a.mustFinish(t, day, "rude", "bad word!", time.Minute)
	a.mustFinish(t, day, "quick", "王芳", 15*time.Second)

	got := a.mustShow(t, day, "script")
	want := fmt.Sprintf("[[1 Bad Word 1000 false] [2 王芳 15000 false] [3 %s 60000 false]]", room.StandInName("rude"))
	if plain(got.Leaders) != want || got.Finishers != 3 || *got.You != (Standing{Time: 550, Streak: 1, Replay: "id", Unlisted: true}) {
		t.Errorf("the day is %+v, and the script is %+v", got, got.You)
	}
}
