package room

import (
	"errors"
	"slices"
)

// A move is a pair that a player took, or a shuffle. Its path and what fell are not
// kept, since the deal and the moves before it give them again.
type move struct {
	At     Time
	Player PlayerID // who holds the pair, or whose board was shuffled

	Pair    pair
	Streak  int
	OwnTime Time
	Pip     *pip // if a photo finish moved the point

	Shuffled *board
}

type pip struct {
	From   PlayerID
	Margin int64 // in milliseconds
}

func (m move) isPair() bool { return m.Shuffled == nil }

// moves are in the order that they were made.
type moves []move

// index returns -1 unless these two tiles went together.
func (ms moves) index(taken pair) int {
	for i, m := range slices.Backward(ms) {
		if m.isPair() && m.Pair.is(taken) {
			return i
		}
	}
	return -1
}

// What follows a move's time and player, when it is packed.
const (
	packedPair = iota
	packedPippedPair
	packedShuffle
)

// MarshalText names each player once, and after that by number.
func (ms moves) MarshalText() ([]byte, error) {
	b, last, numbers := make([]byte, 0, 12*len(ms)), Time(0), map[PlayerID]int{}
	for _, m := range ms {
		b, last = packInts(b, m.At-last), m.At
		if n, named := numbers[m.Player]; named {
			b = packInts(b, n)
		} else {
			b = packBytes(packInts(b, len(numbers)), m.Player)
			numbers[m.Player] = len(numbers)
		}
		switch {
		case !m.isPair():
			b = packBytes(packInts(b, packedShuffle), m.Shuffled.pack())
			continue
		case m.Pip != nil:
			b = packBytes(packInts(b, packedPippedPair, m.Pip.Margin), m.Pip.From)
		default:
			b = packInts(b, packedPair)
		}
		b = packInts(b, int64(m.Pair.A), int64(m.Pair.B), int64(m.Streak), int64(m.At-m.OwnTime))
	}
	return asText(b), nil
}

var errBadMove = errors.New("a move is of an unknown type, or by an unknown player")

func (ms *moves) UnmarshalText(text []byte) (err error) {
	u, last, players := fromText(text), Time(0), []PlayerID(nil)
	for u.more() {
		last += Time(u.int64())
		n := u.int()
		if n == len(players) {
			players = append(players, PlayerID(u.bytes()))
		} else if n < 0 || n > len(players) {
			return errBadMove
		}
		m := move{At: last, Player: players[n]}
		switch u.int() {
		case packedShuffle:
			if m.Shuffled, err = unpackBoard(&unpacker{data: u.bytes()}); err != nil {
				return err
			}
		case packedPippedPair:
			m.Pip = &pip{Margin: u.int64(), From: PlayerID(u.bytes())}
			fallthrough
		case packedPair:
			m.Pair, m.Streak, m.OwnTime = pair{u.tile(), u.tile()}, u.int(), m.At-Time(u.int64())
		default:
			return errBadMove
		}
		*ms = append(*ms, m)
	}
	return u.close()
}
