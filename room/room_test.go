package room_test

import (
	"errors"
	"testing"

	"lianlian/room"
)

func TestAPointerToACommandMeetsTheSameRules(t *testing.T) {
	r, err := room.New("K7QM2X", []byte(`{"mode":"solo"}`))
	if err != nil {
		t.Fatal(err)
	}
	events, err := r.Decide(&room.Join{Player: "ann", Name: "Ann"}, 1, 0)
	for _, e := range events {
		err = errors.Join(err, r.Apply(e))
	}
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.Decide(&room.Join{Player: "bo", Name: "Bo"}, 2, 0)
	if _, refused := errors.AsType[*room.Refusal](err); !refused {
		t.Errorf("a stranger who joined a solo game got %v", err)
	}
}
