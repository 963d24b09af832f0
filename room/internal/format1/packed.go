package format1

import (
	"cmp"
	"errors"
	"strconv"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/family"
	"lianlian/room/internal/modes/solo"
)

func packBoard(b *game.Board) []byte {
	rows, cols := b.Size()
	ring := 0
	if b.Ring {
		ring = 1
	}
	data := packBytes(make([]byte, 0, 24+5*b.Len()), b.Gravity)
	data = packInts(data, ring, rows, cols, b.Len())
	for t := range b.Tiles() {
		data = packInts(data, int64(t.ID), int64(t.Kind), int64(t.Row), int64(t.Col))
	}
	return data
}

func unpackBoard(u *unpacker) (*game.Board, error) {
	gravity, ring := engine.Gravity(u.bytes()), u.int()
	l := engine.Layout{Rows: u.int(), Cols: u.int(), Tiles: make([]engine.Tile, u.count())}
	for i := range l.Tiles {
		l.Tiles[i] = engine.Tile{ID: u.tile(), Kind: engine.Kind(u.int64()), Cell: u.cell()}
	}
	if err := cmp.Or(u.close(), game.CheckGravity(gravity)); err != nil {
		return nil, err
	}
	if ring != 0 && ring != 1 {
		return nil, game.Unknown("ring", strconv.Itoa(ring))
	}
	return game.NewBoard(l, game.Physics{Ring: ring == 1, Gravity: gravity})
}

func (u *unpacker) tile() engine.TileID { return engine.TileID(u.int()) }
func (u *unpacker) cell() engine.Cell   { return engine.Cell{Row: u.int(), Col: u.int()} }

// What follows a move's time and player, when it is packed.
const (
	packedPair = iota
	packedPhotoFinish
	packedShuffle
	packedFact
)

// packMoves names each player once, and after that by number.
func packMoves(ms game.Moves) []byte {
	b, last, numbers := make([]byte, 0, 12*len(ms)), game.Time(0), map[game.PlayerID]int{}
	for _, m := range ms {
		b, last = packInts(b, m.At-last), m.At
		if n, named := numbers[m.Player]; named {
			b = packInts(b, n)
		} else {
			b = packBytes(packInts(b, len(numbers)), m.Player)
			numbers[m.Player] = len(numbers)
		}
		switch {
		case m.Fact != nil:
			b = packBytes(packBytes(packInts(b, packedFact, m.OwnTime), m.Fact.Type()), writeFact(m.Fact))
			continue
		case m.Shuffled != nil:
			b = packBytes(packInts(b, packedShuffle), packBoard(m.Shuffled))
			continue
		case m.Photo != nil:
			b = packBytes(packInts(b, packedPhotoFinish, m.Photo.Margin), m.Photo.From)
		default:
			b = packInts(b, packedPair)
		}
		b = packInts(b, int64(m.Pair.A), int64(m.Pair.B), int64(m.Streak), int64(m.At-m.OwnTime))
	}
	return b
}

var errBadMove = errors.New("a move is of an unknown type, or by an unknown player")

func unpackMoves(book *game.Rulebook, u *unpacker) (ms game.Moves, err error) {
	last, players := game.Time(0), []game.PlayerID(nil)
	for u.more() {
		last += game.Time(u.int64())
		n := u.int()
		if n == len(players) {
			players = append(players, game.PlayerID(u.bytes()))
		} else if n < 0 || n > len(players) {
			return nil, errBadMove
		}
		m := game.Move{At: last, Player: players[n]}
		switch u.int() {
		case packedFact:
			m.OwnTime = game.Time(u.int64())
			if m.Fact, err = readFact(book, u.bytes(), u.bytes()); err != nil {
				return nil, err
			}
		case packedShuffle:
			if m.Shuffled, err = unpackBoard(&unpacker{data: u.bytes()}); err != nil {
				return nil, err
			}
		case packedPhotoFinish:
			m.Photo = &game.PhotoFinish{Margin: u.int64(), From: game.PlayerID(u.bytes())}
			fallthrough
		case packedPair:
			m.Pair, m.Streak, m.OwnTime = game.Pair{A: u.tile(), B: u.tile()}, u.int(), m.At-game.Time(u.int64())
		default:
			return nil, errBadMove
		}
		ms = append(ms, m)
	}
	return ms, u.close()
}

// packMatched has a place for the two fields that modes gave a claim at first. Any others
// follow as JSON.
func packMatched(f game.Matched) []byte {
	b := packBytes(make([]byte, 0, 64), f.Player)
	b = packInts(b, f.A, f.B)
	b = packInts(b, family.WaitUntil.Of(f.Fields), f.OwnTime)
	b = packInts(b, f.Streak, solo.Redos.Of(f.Fields), len(f.Moved))
	for _, m := range f.Moved {
		b = packInts(b, int(m.ID), m.Row, m.Col)
	}
	var path [len(engine.Path{})][2]int
	copy(path[:], f.Path)
	for _, cell := range path {
		b = packInts(b, cell[:]...)
	}
	family.WaitUntil.Set(&f.Fields, 0)
	if solo.Redos.Set(&f.Fields, 0); f.Fields != nil {
		b = packBytes(b, marshal(f.Fields))
	}
	return b
}

func unpackMatched(u *unpacker) (f game.Matched, err error) {
	f.Player, f.Pair = game.PlayerID(u.bytes()), game.Pair{A: u.tile(), B: u.tile()}
	family.WaitUntil.Set(&f.Fields, game.Time(u.int64()))
	f.OwnTime, f.Streak = game.Time(u.int64()), u.int()
	solo.Redos.Set(&f.Fields, u.int())
	for range u.count() {
		f.Moved = append(f.Moved, engine.Fall{ID: u.tile(), Cell: u.cell()})
	}
	var path engine.Path
	for i := range path {
		path[i] = u.cell()
	}
	if f.Path = game.Corners(path); u.more() && unmarshal(u.bytes(), &f.Fields) != nil {
		return f, errLeftOver
	}
	return f, u.close()
}
