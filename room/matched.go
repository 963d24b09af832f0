package room

import (
	"errors"

	"lianlian/engine"
)

// matched is nearly all of a log, so it is packed and written by hand.
type matched struct {
	Player PlayerID
	pair
	Path      engine.Path
	Moved     []engine.Fall
	Streak    int
	WaitUntil Time
	Redos     int
	OwnTime   Time // which players don't hear
}

var errNoRound = errors.New("no round is being played")

func (matched) name() string { return "matched" }

func (f matched) apply(s *state, at Time) error {
	if s.Phase != playing {
		return errNoRound
	}
	if err := s.Round.boardToPlay(f.Player).replay(f.pair, f.Moved); err != nil {
		return err
	}
	return s.update(f.Player, func(p *player) {
		p.score(at, f.WaitUntil)
		s.Round.record(move{At: at, Player: p.ID, Pair: f.pair, Streak: f.Streak, OwnTime: f.OwnTime}, f.Redos)
	})
}

func (f matched) appendFields(b []byte) []byte {
	b = appendString(b, `,"player":`, f.Player)
	b = appendInt(b, `,"a":`, f.A)
	b = appendInt(b, `,"b":`, f.B)
	b = append(b, `,"path":[`...)
	for _, c := range f.Path.Cells() {
		b = append(appendInt(appendInt(b, "[", c.Row), ",", c.Col), "],"...)
	}
	b = endList(b)
	if len(f.Moved) > 0 {
		b = append(b, `,"moved":[`...)
		for _, m := range f.Moved {
			b = append(appendCell(appendInt(b, `{"id":`, m.ID), m.Cell), "},"...)
		}
		b = endList(b)
	}
	b = appendInt(b, `,"streak":`, f.Streak)
	if f.WaitUntil != 0 {
		b = appendInt(b, `,"waitUntil":`, f.WaitUntil)
	}
	if f.Redos != 0 {
		b = appendInt(b, `,"redos":`, f.Redos)
	}
	return b
}

func (f matched) pack(b []byte) []byte {
	b = packBytes(b, f.Player)
	b = packInts(b, f.A, f.B)
	b = packInts(b, f.WaitUntil, f.OwnTime)
	b = packInts(b, f.Streak, f.Redos, len(f.Moved))
	for _, m := range f.Moved {
		b = packInts(b, int(m.ID), m.Row, m.Col)
	}
	for _, c := range f.Path {
		b = packInts(b, c.Row, c.Col)
	}
	return b
}

func unpackMatched(data []byte) (fact, error) {
	u := unpacker{data: data}
	f := matched{
		Player: PlayerID(u.bytes()), pair: pair{u.tile(), u.tile()},
		WaitUntil: Time(u.int64()), OwnTime: Time(u.int64()),
		Streak: u.int(), Redos: u.int(), Moved: make([]engine.Fall, u.count()),
	}
	for i := range f.Moved {
		f.Moved[i] = engine.Fall{ID: u.tile(), Cell: u.cell()}
	}
	for i := range f.Path {
		f.Path[i] = u.cell()
	}
	return f, u.close()
}
