package groupcommit

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestWritesWaitOnlyWhileThereAreOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		q := Start(func(batch []Request[error]) {
			sizes = append(sizes, len(batch))
			time.Sleep(period / 100)
			for _, r := range batch {
				r.Answer(r.Write)
			}
		})
		write := func() {
			if own := errors.New("an answer"); !errors.Is(q.Do(t.Context(), own), own) {
				t.Error("a write got another's answer")
			}
		}
		began := time.Now()
		for range 10 {
			write()
		}
		if took := time.Since(began); took != period/10 {
			t.Errorf("one write after another took %v", took)
		}

		sizes = nil
		var writing sync.WaitGroup
		for range 1000 {
			writing.Go(write)
			time.Sleep(period / 200)
		}
		writing.Wait()
		if len(sizes) > 10 {
			t.Errorf("a stream of writes made the batches %s", fmt.Sprint(sizes))
		}

		q.Close()
		if err := q.Do(t.Context(), nil); !errors.Is(err, ErrClosed) {
			t.Errorf("a closed queue gave %v", err)
		}
	})
}
