package admin

import (
	"strings"
	"testing"
	"time"
)

func TestAPassIsForOneTokenOneUseAndAWhile(t *testing.T) {
	keys, _ := NewKeys("sixteen letters!")
	others, _ := NewKeys("another sixteen!")
	now := time.Unix(1_800_000_000, 0)
	pass := keys.Pass(ForPage, now)
	if !keys.Accepts(pass, ForPage, now.Add(passTTL-time.Second)) {
		t.Error("it is refused in its last second")
	}
	for name, accepted := range map[string]bool{
		"when it has expired": keys.Accepts(pass, ForPage, now.Add(passTTL)),
		"for another use":     keys.Accepts(pass, ForWatching("ABCDEF"), now),
		"under another token": others.Accepts(pass, ForPage, now),
		"with a later expiry": keys.Accepts(strings.Replace(pass, "18", "19", 1), ForPage, now),
		"when it is empty":    keys.Accepts("", ForPage, now),
	} {
		if accepted {
			t.Error("it is accepted", name)
		}
	}
}
