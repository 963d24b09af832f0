package hub

import (
	"time"

	"golang.org/x/time/rate"
)

// advicePeriod keeps strangers, who can cause any of the advice, from filling the log.
const advicePeriod = 10 * time.Minute

// advise tells the host of something that they may have to put right. The message
// must be a constant, and is not repeated for a while.
func (h *Hub) advise(message string, details ...any) {
	often, _ := h.advice.LoadOrStore(message, &rate.Sometimes{Interval: advicePeriod})
	often.(*rate.Sometimes).Do(func() { h.config.Logger.Warn(message, details...) })
}

// clip bounds a stranger's text in the log, and keeps it to printable ASCII. The
// JSON handler would pass direction characters on to a terminal.
func clip(text string) string {
	clipped := []byte(text[:min(len(text), 100)])
	for i, b := range clipped {
		if b < ' ' || b > '~' {
			clipped[i] = '?'
		}
	}
	return string(clipped)
}
