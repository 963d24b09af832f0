package share

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room/store"
)

// growing is a ledger that holds a byte more each time that its rooms are tallied.
type growing struct {
	store.Ledger
	bytes atomic.Int64
}

func (g *growing) Retention() store.Retention { return store.Retention{MaxBytes: 1 << 20} }

func (g *growing) Tally(_ context.Context, kind, _ string) (store.Tally, error) {
	if kind != store.Rooms {
		return store.Tally{}, nil
	}
	return store.Tally{Bytes: g.bytes.Add(1)}, nil
}

func TestTheStoreIsSeldomSurveyedForNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := Start(Config{Ledger: new(growing)})
		defer k.Stop()
		time.Sleep(time.Hour + time.Second)
		idle, _ := k.Size()
		time.Sleep(surveyPeriod)
		if next, _ := k.Size(); idle != 13 || next != idle+1 {
			t.Errorf("there were %d surveys in an idle hour, and %d just after one was read", idle, next-idle)
		}
	})
}
