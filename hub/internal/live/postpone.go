package live

import (
	"slices"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// postponePeriod is how long a task waits, in a room where nothing happens.
const postponePeriod = time.Second

// postponed holds the tasks that a bug in the rules has stopped, or that nobody can pay for. They are
// still due, so they would be tried again without end, and ahead of every command. Instead they wait
// until the room has changed, or some time has passed.
type postponed struct {
	tasks []room.Command
	head  store.Head
	until time.Time
}

func (p *postponed) add(task room.Command, head store.Head) {
	p.tasks, p.head, p.until = append(p.tasks, task), head, time.Now().Add(postponePeriod)
}

func (p *postponed) has(task room.Command) bool { return slices.Contains(p.tasks, task) }

// expire lets the tasks be tried again, if they have waited enough.
func (p *postponed) expire(head store.Head) {
	if p.tasks != nil && (p.head != head || !time.Now().Before(p.until)) {
		p.tasks = nil
	}
}
