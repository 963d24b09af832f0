package store

import (
	"context"
	"time"
)

// A TurnTaker is a [Store] that several instances share, and that is fair to them. Without
// turns, the instance nearest to the store would win every race to append.
type TurnTaker interface {
	// AppendInTurn is [Store.Append], which also fails while the room is kept for an older
	// turn. Its ErrConflict is a [*Conflict]. After one, the room is kept for this turn,
	// unless it is kept for an older one.
	AppendInTurn(ctx context.Context, code string, e Entry, checkpoint []byte, turn Turn) error
}

// A Turn is a writer's place in the queue for a room. The zero Turn waits for no other,
// and keeps none waiting.
type Turn struct {
	Since  time.Time     // when it began to wait, by [Store.Now]
	Length time.Duration // how long the room is to be kept, if it doesn't append sooner
}

// A Conflict is an [ErrConflict] that tells the loser what it needs to try again.
type Conflict struct {
	Missed []Entry       // those after the loser's head, if the log passes through that
	Wait   time.Duration // for how long at most the room is kept for another
}

func (*Conflict) Error() string { return ErrConflict.Error() }
func (*Conflict) Unwrap() error { return ErrConflict }

// AppendInTurn makes a plain append if s is no [TurnTaker].
func AppendInTurn(ctx context.Context, s Store, code string, e Entry, checkpoint []byte, turn Turn) error {
	if fair, ok := s.(TurnTaker); ok {
		return fair.AppendInTurn(ctx, code, e, checkpoint, turn)
	}
	return s.Append(ctx, code, e, checkpoint)
}
