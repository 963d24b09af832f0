package live

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// weather is how badly the simulated store behaves. Each number is a chance.
type weather struct {
	slow, lostRequest, lostReply, lateWrite float64
	droppedNews, repeatedNews               float64
}

// A plant is a fault put in on purpose, to show that the simulation would see it.
type plant int

const (
	nothingPlanted     plant = iota
	comparesSeqOnly          // an append's hash goes unchecked
	answersBeforeWrite       // an append is acknowledged, and may then be lost
	hidesLastEntry           // a read leaves the newest entry out
)

// memoryLog is one room's log, as every instance of a simulation shares it.
type memoryLog struct {
	plant plant

	mu        sync.Mutex
	weather   weather
	down      bool
	past      []logState // every state that it has been in; the last is the present
	heldUntil time.Time
	keptFor   time.Time // the turn that began to wait then
	keptUntil time.Time
	cases     map[groupCase]bool // that have come about
	beats     map[string]time.Time
	links     []*simLink
	ever      map[store.Head]store.Entry // all that was appended, lost or not
	stored    map[string]bool            // and the messages in it
}

// logState has a nil checkpoint when there is no room.
type logState struct {
	checkpoint *store.Checkpoint
	entries    []store.Entry
	head       store.Head
}

func newMemoryLog(p plant) *memoryLog {
	return &memoryLog{
		plant: p, past: []logState{{}}, beats: map[string]time.Time{},
		ever: map[store.Head]store.Entry{}, stored: map[string]bool{}, cases: map[groupCase]bool{},
	}
}

func (m *memoryLog) present() logState { return m.past[len(m.past)-1] }

func (m *memoryLog) change(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f()
}

// rewind loses the last few writes, as a failover does, or all of them.
func (m *memoryLog) rewind(writes int) {
	m.past, m.heldUntil = m.past[:max(1, len(m.past)-writes)], time.Time{}
	clear(m.beats)
}

func (s logState) read(after store.Head) (store.Log, error) {
	if s.checkpoint == nil {
		return store.Log{}, store.ErrNoRoom
	}
	since := func(h store.Head) []store.Entry {
		if i := slices.IndexFunc(s.entries, func(e store.Entry) bool { return e.After == h }); i >= 0 {
			return s.entries[i:]
		}
		return nil
	}
	if entries := since(after); entries != nil || after == s.head {
		return store.Log{Entries: entries, Head: s.head}, nil
	}
	return store.Log{Checkpoint: s.checkpoint, Entries: since(s.checkpoint.Head), Head: s.head}, nil
}

// A simLink is one instance's way to the log. It has its own randomness, so
// that a run doesn't depend on which goroutine draws first.
type simLink struct {
	store.Store // nil: marks promise nothing, and so are not simulated
	*memoryLog
	random *rand.Rand
	cut    bool
	notify func(store.News)
	groups groupWatch
}

func (m *memoryLog) link(seed uint64) *simLink {
	l := &simLink{memoryLog: m, random: rand.New(rand.NewPCG(seed, 1))}
	m.change(func() { m.links = append(m.links, l) })
	return l
}

func (l *simLink) chance(p float64) bool { return l.random.Float64() < p }

// delay is to the nanosecond, so that no two things happen at once.
func (l *simLink) delay() time.Duration {
	if l.chance(l.weather.slow) {
		return time.Duration(l.random.Int64N(int64(400 * time.Millisecond)))
	}
	return time.Duration(1 + l.random.Int64N(int64(5*time.Millisecond)))
}

var errNetwork = errors.New("simulated network failure")

// call carries op to the log and its answer back, as the weather allows.
func (l *simLink) call(ctx context.Context, op func() error) (err error) {
	var there, back time.Duration
	var lost, late, replyLost bool
	l.change(func() {
		there, back = l.delay(), l.delay()
		lost, late, replyLost = l.chance(l.weather.lostRequest), l.chance(l.weather.lateWrite), l.chance(l.weather.lostReply)
	})
	answer := make(chan error, 1)
	arrive := func() {
		err := errNetwork
		l.change(func() {
			if !lost && !l.down && !l.cut {
				err = op()
			}
		})
		if replyLost {
			err = errNetwork
		}
		time.AfterFunc(back, func() { answer <- err })
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if late {
		time.AfterFunc(100*there, arrive)
		time.Sleep(min(back, time.Millisecond))
		return errNetwork
	}
	time.AfterFunc(there, arrive)
	select {
	case err := <-answer:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *simLink) publish(e *store.Entry) {
	for _, listener := range l.links {
		for send := !l.chance(l.weather.droppedNews); send; send = l.chance(l.weather.repeatedNews) {
			time.AfterFunc(l.delay(), func() {
				l.change(func() {
					if listener.notify != nil && !listener.cut {
						listener.notify(store.News{Entry: e})
					}
				})
			})
		}
	}
}

func (l *simLink) Create(_ context.Context, _ string, first store.Checkpoint) error {
	l.change(func() { l.past = append(l.past, logState{checkpoint: &first, head: first.Head}) })
	return nil
}

func (l *simLink) Read(ctx context.Context, _ string, after store.Head) (store.Log, error) {
	log := new(store.Log)
	err := l.call(ctx, func() (err error) {
		*log, err = l.present().read(after)
		if n := len(log.Entries); l.plant == hidesLastEntry && n > 0 {
			log.Head, log.Entries = log.Entries[n-1].After, log.Entries[:n-1]
		}
		return err
	})
	if err != nil {
		return store.Log{}, err
	}
	return *log, nil
}

func (l *simLink) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	if err := l.AppendInTurn(ctx, code, e, checkpoint, store.Turn{}); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return store.ErrConflict
}

// conflict returns nil if an entry may follow after.
func (m *memoryLog) conflict(after store.Head, turn store.Turn) error {
	s, c := m.present(), new(store.Conflict)
	if m.plant == comparesSeqOnly {
		s.head.Hash = after.Hash
	}
	if m.keptFor.Before(turn.Since) {
		c.Wait = max(0, time.Until(m.keptUntil))
	}
	if s.checkpoint != nil && s.head == after && c.Wait == 0 && !time.Now().Before(m.heldUntil) {
		m.keptUntil = time.Time{}
		return nil
	}
	if log, _ := s.read(after); log.Checkpoint == nil {
		c.Missed = log.Entries
	}
	if c.Missed != nil && c.Wait == 0 && turn.Length > 0 {
		m.keptFor, m.keptUntil = turn.Since, time.Now().Add(turn.Length)
	}
	return c
}

func (l *simLink) AppendInTurn(ctx context.Context, _ string, e store.Entry, checkpoint []byte, turn store.Turn) error {
	landed := false
	err := l.call(ctx, func() error {
		if err := l.conflict(e.After, turn); err != nil {
			return err
		}
		s := l.present()
		landed = true
		if checkpoint != nil {
			// Less lookback than a real store, or no replica would ever be too far behind.
			s.checkpoint, s.entries = &store.Checkpoint{Head: e.After, State: checkpoint}, s.entries[max(0, len(s.entries)-3):]
		}
		s.entries, s.head = append(slices.Clip(s.entries), e), e.Head
		l.past, l.ever[e.Head] = append(l.past, s), e
		events, err := room.DecodeEvents(e.Data)
		for _, event := range events {
			l.stored[string(event.Message())] = true
		}
		l.publish(&e)
		return err
	})
	l.change(func() { l.watchAppend(e, landed, err) })
	if l.plant == answersBeforeWrite && errors.Is(err, errNetwork) {
		return nil
	}
	return err
}

func (l *simLink) Restore(ctx context.Context, _ string, c store.Checkpoint) error {
	return l.call(ctx, func() error {
		if s := l.present(); s.checkpoint != nil && s.head.Seq >= c.Head.Seq {
			return store.ErrConflict
		}
		l.past, l.heldUntil = append(l.past, logState{checkpoint: &c, head: c.Head}), time.Now().Add(store.RestoreHold)
		l.publish(nil)
		return nil
	})
}

func (l *simLink) Watch(_ string, notify func(store.News)) (stop func()) {
	l.change(func() { l.notify = notify })
	return func() { l.change(func() { l.notify = nil }) }
}

// Announce loses every note, as a store may.
func (l *simLink) Announce(context.Context, string, []byte) error { return nil }

func (l *simLink) Keep(context.Context, string, time.Duration) error { return nil }

func (l *simLink) Beat(ctx context.Context, process string, ttl time.Duration) ([]string, error) {
	alive := new([]string)
	err := l.call(ctx, func() error {
		l.beats[process] = time.Now().Add(ttl)
		for p, until := range l.beats {
			if time.Now().Before(until) {
				*alive = append(*alive, p)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return *alive, nil
}

// Now is years from the instances' own clocks, so that mixing the two up shows.
func (l *simLink) Now() time.Time { return time.Now().AddDate(20, 0, 0) }

func (l *simLink) Close() error { return nil }
