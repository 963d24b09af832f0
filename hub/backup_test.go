package hub_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lianlian/room/store/redistest"
)

func runProgram(t *testing.T, stdin []byte, args ...string) (stdout []byte, stderr string) {
	t.Helper()
	path, err := binary()
	must(t, err)
	var said strings.Builder
	program := exec.Command(path, args...)
	program.Stdin, program.Stderr = bytes.NewReader(stdin), &said
	if stdout, err = program.Output(); err != nil {
		t.Fatalf("%q gave %v: %s", args, err, &said)
	}
	return stdout, said.String()
}

// leaveMidRound makes a room that nobody is in, where ann has one pair.
func leaveMidRound(s server) (code string) {
	s.t.Helper()
	ann := s.join(s.createRoom(`{"countdown":0}`), "ann")
	ann.expect("ok", "start", nil)
	ann.expect("ok", "claim", ann.openClaim())
	ann.hangUp()
	return ann.code
}

func expectToResume(s server, code string) {
	s.t.Helper()
	ann := s.join(code, "ann")
	ann.expect("ok", "claim", ann.openClaim())
	ann.await("both her pairs", func() bool { return ann.mirror.Room.Player(ann.mirror.You).Score == 2 })
}

func TestBackupAndRestoreInTheMiddleOfGames(t *testing.T) {
	slow(t)
	t.Parallel()
	oldData, newData, file := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "rooms.db")
	old, replacement := startInstance(t, "--data", oldData), startInstance(t, "--data", newData)
	idle := leaveMidRound(old.server)
	onOld, onNew := startRace(t, 2, quickRounds, old.server), startRace(t, 2, quickRounds, replacement.server)
	onOld.awaitPlay(onOld.racers...)

	runProgram(t, nil, "backup", "--data", oldData, file)
	piped, _ := runProgram(t, nil, "backup", "-", "--data", oldData)
	onOld.awaitPlay(onOld.racers...)
	if _, said := runProgram(t, nil, "restore", file, "--data", oldData); !strings.Contains(said, "Left alone 2 rooms") {
		t.Errorf("restoring over newer rooms said %q", said)
	}
	if _, said := runProgram(t, piped, "restore", "-", "--data", newData); !strings.Contains(said, "Restored 2 rooms") {
		t.Errorf("restoring elsewhere said %q", said)
	}

	expectToResume(replacement.server, idle)
	for r, s := range map[*race]server{onOld: old.server, onNew: replacement.server} {
		r.finish(s)
		r.expectUndisturbed(r.racers...)
	}
}

// These are the steps in docs/redis.md.
func TestARedisSnapshotIsRestoredInTheMiddleOfAGame(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redistest.Start(t)
	in := startInstance(t, "--redis", shared.URL())
	idle := leaveMidRound(in.server)
	r := startRace(t, 2, quickRounds, in.server)
	r.awaitPlay(r.racers...)

	shared.Must("SAVE")
	dump := filepath.Join(shared.ConfigGet(t.Context(), "dir").Val()["dir"], "dump.rdb")
	backup, err := os.ReadFile(dump)
	must(t, err)
	r.awaitPlay(r.racers...)
	shared.Must("DEL", "lianlian:room:{"+idle+"}")

	shared.Kill()
	must(t, os.WriteFile(dump, backup, 0o600))
	shared.Restart()
	r.finish(in.server)
	expectToResume(in.server, idle)
}
