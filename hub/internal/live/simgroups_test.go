package live

import (
	"errors"
	"slices"
	"testing"

	"lianlian/room"
	"lianlian/room/store"
)

// A groupCase is something hard that can happen to a group.
type groupCase string

const (
	conflictInside groupCase = "a conflict turns a claim in the middle of a group into a refusal"
	landedUnknown  groupCase = "a group lands though its append fails"
	timerInside    groupCase = "a timer is stored between two commands of a group"
)

// The simulation proves nothing of a case that its schedules never bring about.
func TestTheSimulationBringsAboutTheHardCasesOfGroups(t *testing.T) {
	const often = 3
	seen := map[groupCase]int{conflictInside: 0, landedUnknown: 0, timerInside: 0}
	for seed := 0; min(seen[conflictInside], seen[landedUnknown], seen[timerInside]) < often; seed++ {
		if seed == 1000 {
			t.Fatalf("the schedules had only %v", seen)
		}
		log := newMemoryLog(nothingPlanted)
		if _, err := simulateOn(t, seed, log); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for c := range log.cases {
			seen[c]++
		}
	}
	t.Log(seen)
}

// A groupWatch tells which commands an instance's entries are made of.
type groupWatch struct {
	causes map[uint64]room.Command // by the seq of their first event, as last decided
	lost   []room.Command          // the last group, if it met a conflict
}

func (l *simLink) watchDecision(r *room.Room, c room.Command, now room.Time, seed uint64) (*room.Room, []room.Event, error) {
	next, events, err := r.After(c, now, seed)
	l.change(func() {
		w := &l.groups
		if w.causes == nil {
			w.causes = map[uint64]room.Command{}
		}
		for _, e := range events {
			delete(w.causes, e.Seq)
		}
		if len(events) > 0 {
			w.causes[events[0].Seq] = c
		}
		if errors.Is(err, room.ErrGone) && slices.Contains(middle(w.lost), c) {
			l.cases[conflictInside] = true
		}
	})
	return next, events, err
}

func (l *simLink) watchAppend(e store.Entry, landed bool, err error) {
	var commands []room.Command
	for seq := e.After.Seq + 1; seq <= e.Head.Seq; seq++ {
		if c := l.groups.causes[seq]; c != nil {
			commands = append(commands, c)
		}
	}
	if l.groups.lost = nil; errors.Is(err, store.ErrConflict) {
		l.groups.lost = commands
	}
	if landed && err != nil && len(commands) > 1 {
		l.cases[landedUnknown] = true
	}
	if landed && slices.Contains(middle(commands), room.Command(room.Tick{})) {
		l.cases[timerInside] = true
	}
}

func middle(commands []room.Command) []room.Command {
	if len(commands) < 3 {
		return nil
	}
	return commands[1 : len(commands)-1]
}
