package hub

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

// The client's own tests hold every other language to the English.
func TestThePageHasWordsForEveryLimit(t *testing.T) {
	english, err := os.ReadFile("../web/static/languages/en.js")
	if err != nil {
		t.Fatal(err)
	}
	fixed := []limit{commandLimit, reactionLimit, ownSocketLimit, memoryLimit, storageLimit, socketLimit, roomLimit}
	for _, l := range slices.AppendSeq(fixed, maps.Values(allowanceLimits)) {
		if !strings.Contains(string(english), `"limit.`+l.name+`"`) {
			t.Errorf("it has none for %s", l.name)
		}
	}
}
