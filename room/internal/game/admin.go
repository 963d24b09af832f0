package game

// What the server's admin may do to a room. No client can send these commands.

import (
	"slices"
	"strings"
)

// AdminPrefix begins the id of an admin who watches. No player's token hashes to such an id.
const AdminPrefix = "admin:"

// ErrClosed refuses everything in a room that an admin has closed.
var ErrClosed = Refuse("no_room", "This room has been closed.")

var (
	errAdminStays   = Refuse("not_allowed", "The host has no say over an admin.")
	errAdminWatches = Refuse("not_allowed", "An admin only watches.")
)

func isAdmin(id PlayerID) bool { return strings.HasPrefix(string(id), AdminPrefix) }

// vetForAdmin refuses what would undo an admin's work.
func (s *State) vetForAdmin(c Command) error {
	if s.Closed {
		return ErrClosed
	}
	var target PlayerID
	switch c := c.(type) {
	case Remove:
		target = c.Target
	case HandOver:
		target = c.Target
	case Rename:
		if c.Target != c.Player {
			target = c.Target
		}
	}
	if isAdmin(target) {
		return errAdminStays
	}
	return nil
}

// asAdmin lets an admin watch, even in a room that is locked or full.
func (c Join) asAdmin(s *State, now Time) ([]Fact, error) {
	if c.Watch != nil && !*c.Watch {
		return nil, errAdminWatches
	}
	if s.Host == "" && s.Club == nil {
		return nil, errNoPlayer // or the admin would be its first, and own it
	}
	name, err := nameText.Clean(c.Name)
	if err != nil {
		return nil, err
	}
	facts, _ := s.makeSpace(c.Player, true, now)
	return append(facts, Watching{Watcher: watcher{ID: c.Player, Name: name}, Seat: s.LastSeat + 1, Conn: c.Conn}), nil
}

// Close ends a room for good.
type Close struct{}

func (Close) Decide(*State, Moment) ([]Fact, error) { return []Fact{closed{}}, nil }

type closed struct{}

func (closed) Type() string { return "closed" }

func (closed) Apply(s *State, _ Time) error {
	*s = State{book: s.book, Code: s.Code, Settings: s.book.DefaultSettings(), Phase: Lobby, Closed: true}
	return nil
}

// Expel is [Remove] by an admin, who may remove the host too, and takes their chat away with them.
// If no other person has a seat, the room is closed. A member loses their place in a club.
type Expel struct {
	Target PlayerID
}

func (c Expel) Decide(s *State, m Moment) ([]Fact, error) {
	facts, err := c.fromRoom(s, m)
	if !s.Club.hasMember(c.Target) {
		return facts, err
	}
	return append(facts, s.Club.parting(unenrolled{Player: c.Target, Banned: true}, m.Now)...), nil
}

func (c Expel) fromRoom(s *State, m Moment) ([]Fact, error) {
	target := s.Player(c.Target)
	if target == nil {
		if !slices.ContainsFunc(s.Chat, func(line chatLine) bool { return line.Player == c.Target }) {
			return nil, errNoPlayer
		}
		return []Fact{removed{Player: c.Target, DropsChat: true}}, nil // only that is left of them
	}
	removal := s.removalOf(target)
	if removal.DropsChat = true; c.Target != s.Host || s.Club != nil {
		return []Fact{removal}, nil
	}
	others := slices.Collect(s.Those(func(p *Player) bool { return p != target && p.Bot == "" && !p.Watching }))
	if len(others) == 0 {
		return Close{}.Decide(s, m)
	}
	heir := others[max(0, slices.IndexFunc(others, (*Player).reachable))]
	return []Fact{hosted{Player: heir.ID, ForGood: s.owns(&target.Profile)}, removal}, nil
}

// Relabel is an admin giving someone a name, which only an admin can change.
type Relabel struct {
	Target PlayerID
	Name   string
}

func (c Relabel) Decide(s *State, _ Moment) ([]Fact, error) {
	p := s.Player(c.Target)
	name, err := nameText.Clean(c.Name)
	switch {
	case p == nil && !s.Club.hasMember(c.Target):
		return nil, errNoPlayer
	case err != nil:
		return nil, err
	case p == nil:
		absent := s.Club.Record.Member(string(c.Target)).Person
		absent.Name = name
		return []Fact{enrolled{absent}}, nil
	}
	return []Fact{renamed{Player: p.ID, Name: s.DistinctName(&p.Profile, name), Given: true, Fixed: true}}, nil
}

// A Dossier is what an admin is shown of a room.
type Dossier struct {
	Code    string   `json:"code"`
	Club    string   `json:"club,omitzero"` // its name
	Phase   string   `json:"phase"`
	Mode    string   `json:"mode"`
	Public  bool     `json:"public"`
	Private bool     `json:"private"`         // its mode has no spectators
	Replay  string   `json:"replay,omitzero"` // of the last round
	People  []Person `json:"people"`
	Chat    []Line   `json:"chat"`
}

// A Person is anyone in a [Dossier] who is neither a bot nor an admin.
type Person struct {
	ID       PlayerID `json:"id"`
	Name     string   `json:"name"`
	Host     bool     `json:"host,omitzero"`
	Watching bool     `json:"watching,omitzero"`
	Away     bool     `json:"away,omitzero"`
}

// A Line is one line of a room's chat.
type Line = chatLine

// Dossier returns what an admin is shown of the room.
func (s *State) Dossier() Dossier {
	d := Dossier{
		Code: s.Code, Phase: string(s.Phase), Mode: s.Settings.Mode, Public: s.Public(), Private: s.NextMode().Private,
		Replay: s.Round.Outcome.Replay, People: []Person{}, Chat: append([]Line{}, s.Chat...),
	}
	for p := range s.Those(func(p *Player) bool { return p.Bot == "" && !isAdmin(p.ID) }) {
		d.People = append(d.People, Person{p.ID, p.Name, p.ID == s.Host, p.Watching, !p.Connected})
	}
	if s.Club != nil {
		d.Club = s.Club.Name
		for _, m := range s.Club.Record.Members {
			if s.Player(PlayerID(m.ID)) == nil {
				d.People = append(d.People, Person{ID: PlayerID(m.ID), Name: m.Name, Away: true})
			}
		}
	}
	return d
}
