package hub

// This route tells a player how they stand in their clubs and challenges.

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/gather"
	"lianlian/hub/internal/live"
	"lianlian/room"
)

const (
	// daysKept is one more than are shown, since a result is kept from when it was filed.
	daysKept = archive.DaysShown + 1

	// These bound the news of a home page.
	newsDays, newsLinks = 2, 10

	maxOthers  = 3
	maxFriends = 40
)

type news struct {
	Now     room.Time  `json:"now"`
	Clubs   []clubNews `json:"clubs"`
	Entries []entry    `json:"entries"`
}

type clubNews struct {
	Code   string    `json:"code"`
	Name   string    `json:"name"`
	Here   []present `json:"here"`
	Rank   int       `json:"rank,omitzero"` // this month
	Rounds int       `json:"rounds"`
	Today  string    `json:"today"` // the id of its daily board
}

// An entry is a player's time at a challenge.
type entry struct {
	ID   string `json:"id"`
	Day  string `json:"day,omitzero"`
	Club string `json:"club,omitzero"` // its code
	Time int64  `json:"time"`
	Set  bool   `json:"set,omitzero"` // in the link's own replay

	// Others are the latest to have beaten it, or to have tried a time that was set. On the server's
	// board they are only those who share a club.
	Others []archive.Line `json:"others"`
}

// A board is a challenge that a player may have an entry at.
type board struct {
	archive.Challenge
	club string
}

func (h *Hub) showNews(w http.ResponseWriter, r *http.Request, who caller) error {
	id, err := h.playerOf(r)
	if err != nil {
		return err
	}
	clubs, err := h.clubsOf(r.Context(), who, id)
	if err != nil {
		return err
	}
	n := news{Now: h.rooms.Now(), Clubs: []clubNews{}}
	for _, c := range clubs {
		me, today := c.Members[c.indexOf(id)], archive.Calendar{Zone: c.Location}.DayAt(n.Now)
		n.Clubs = append(n.Clubs, clubNews{c.Code, c.Name, c.Here, me.Month.Rank, me.Rounds, archive.ClubDaily(c.Club, today).ID})
	}
	if n.Entries, err = h.entriesOf(r.Context(), who, id, clubs, r.URL.Query().Has("all")); err == nil {
		respond(w, http.StatusOK, n)
	}
	return err
}

// clubsOf returns those in a player's profile of which they are a member.
func (h *Hub) clubsOf(ctx context.Context, who caller, id room.PlayerID) ([]clubPage, error) {
	p, err := h.profileOf(ctx, id)
	if err != nil {
		return nil, err
	}
	clubs, err := gather.Each(ctx, p.Clubs, func(ctx context.Context, code string) (clubPage, error) {
		club, err := h.clubAt(ctx, who, code)
		if errors.Is(err, live.ErrNoRoom) || outcomeOf(err) == noClub {
			err = nil
		}
		return club, err
	})
	return slices.DeleteFunc(clubs, func(c clubPage) bool { return !c.has(id) }), err
}

// friendsIn returns some of those who share a club with a player: the busiest this month first.
func friendsIn(clubs []clubPage, id room.PlayerID) (friends []room.PlayerID) {
	rounds := map[room.PlayerID]int{}
	for _, c := range clubs {
		for _, m := range c.Members {
			rounds[room.PlayerID(m.ID)] += m.Month.Rounds
		}
	}
	delete(rounds, id)
	friends = slices.SortedFunc(maps.Keys(rounds), func(a, b room.PlayerID) int { return cmp.Or(rounds[b]-rounds[a], cmp.Compare(a, b)) })
	return friends[:min(len(friends), maxFriends)]
}

// dailyBoards returns the server's and some clubs', for today and the days before.
func (h *Hub) dailyBoards(clubs []clubPage, days int) (boards []board) {
	now := h.rooms.Now()
	for back := range days {
		boards = append(boards, board{Challenge: h.archive.Daily(archive.AddDays(h.archive.DayAt(now), -back))})
		for _, c := range clubs {
			day := archive.AddDays(archive.Calendar{Zone: c.Location}.DayAt(now), -back)
			boards = append(boards, board{archive.ClubDaily(c.Club, day), c.Code})
		}
	}
	return boards
}

func (h *Hub) entriesOf(ctx context.Context, who caller, id room.PlayerID, clubs []clubPage, all bool) ([]entry, error) {
	p, err := h.profileOf(ctx, id)
	if err != nil {
		return nil, err
	}
	days, links := archive.DaysShown, p.Links
	if !all {
		days, links = newsDays, links[:min(len(links), newsLinks)]
	}
	dares, err := gather.Each(ctx, links, func(ctx context.Context, link string) (board, error) {
		c, err := h.dareOf(ctx, who, link)
		if errors.Is(err, errNoReplay) || errors.Is(err, archive.ErrUncleared) {
			return board{Challenge: archive.Challenge{ID: link}}, nil // an entry outlives its replay by a little
		}
		return board{Challenge: c}, err
	})
	if err != nil {
		return nil, err
	}
	friends := friendsIn(clubs, id)
	entries, err := gather.Each(ctx, append(h.dailyBoards(clubs, days), dares...), func(ctx context.Context, b board) (entry, error) {
		return ask(ctx, h, func(ctx context.Context) (entry, error) { return h.entryAt(ctx, b, id, friends) })
	})
	return slices.DeleteFunc(entries, func(e entry) bool { return e.Time == 0 }), err
}

func (h *Hub) entryAt(ctx context.Context, b board, id room.PlayerID, friends []room.PlayerID) (e entry, err error) {
	e = entry{ID: b.ID, Day: b.Day, Club: b.club}
	if e.Time, e.Set, err = h.archive.TimeOf(ctx, b.Challenge, id); err != nil || e.Time == 0 {
		return e, err
	}
	var lines []archive.Line
	if b.IsServers() {
		lines, err = h.archive.LinesOf(ctx, b.Challenge, friends)
	} else {
		lines, err = h.archive.Lines(ctx, b.Challenge)
	}
	lines = slices.DeleteFunc(lines, func(line archive.Line) bool {
		return line.At == 0 || line.Player == id || !e.Set && line.Time >= e.Time
	})
	slices.SortFunc(lines, func(a, b archive.Line) int { return cmp.Compare(b.At, a.At) })
	e.Others = append([]archive.Line{}, lines[:min(len(lines), maxOthers)]...)
	return e, err
}
