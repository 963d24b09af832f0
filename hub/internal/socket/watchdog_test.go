package socket

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestWatchdog(t *testing.T) {
	const s = time.Second
	for name, test := range map[string]struct {
		client func(frame func(), w *watchdog)
		want   string
	}{
		"a client that vanishes is reported once, and again when it returns": {
			func(frame func(), _ *watchdog) { time.Sleep(s); frame(); time.Sleep(20 * s); frame() },
			"[ping@0s ping@3.5s silent:5s@6s silent:0s@21s]",
		},
		"one that vanishes just before it is measured is reported as soon": {
			func(frame func(), _ *watchdog) {
				for range 12 {
					time.Sleep(900 * time.Millisecond)
					frame()
				}
				time.Sleep(20 * s)
			},
			"[ping@0s ping@11.5s silent:5s@15.8s]",
		},
		"a busy client is pinged only to be measured": {
			func(frame func(), _ *watchdog) {
				for range 14 {
					time.Sleep(900 * time.Millisecond)
					frame()
				}
			},
			"[ping@0s ping@11.5s]",
		},
		"a reader that is held up blames no client": {
			func(_ func(), w *watchdog) { w.heard(); time.Sleep(9 * s) },
			"[ping@0s]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var got []string
				start := time.Now()
				note := func(what string) { got = append(got, fmt.Sprint(what, "@", time.Since(start))) }
				w := startWatchdog(func() { note("ping") }, func(d time.Duration) { note(fmt.Sprint("silent:", d)) })
				synctest.Wait()
				w.listen()
				test.client(func() { w.heard(); w.listen() }, w)
				if w.stop(); fmt.Sprint(got) != test.want {
					t.Errorf("got %v, want %s", got, test.want)
				}
			})
		})
	}
}
