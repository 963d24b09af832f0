package hub_test

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAProgramWrittenAgainstTheReleaseStillBuildsAndRuns(t *testing.T) {
	slow(t)
	t.Parallel()
	program := filepath.Join(t.TempDir(), "program.exe") // Windows needs the ending
	if output, err := exec.Command("go", "build", "-o", program, "./testdata/68279c1/program").CombinedOutput(); err != nil {
		t.Fatalf("the released API has changed: %v\n%s", err, output)
	}

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	run := exec.CommandContext(ctx, program, t.TempDir())
	run.Stderr = t.Output()
	output, err := run.Output()
	const want = `
path: [{1 1} {0 1} {0 3} {1 3}]
different kinds: true
dealt: 24
by the rules: [{Mei 3 1}]
through a hub: [{Mei 3 1}] true
backed up: 1
restored: 1 of 1 <nil>
bad Redis URL: true
client: index.html`
	if err != nil || strings.TrimSpace(string(output)) != strings.TrimSpace(want) {
		t.Errorf("it ended with %v, and printed\n%s\nwant%s", err, output, want)
	}
}
