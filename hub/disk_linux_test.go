package hub_test

import (
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of its files is a full disk to one process, and needs no
// privilege. Only Linux can change that of a process that is running.
func TestAFullDiskRefusesCommandsAndRecovers(t *testing.T) {
	slow(t)
	t.Parallel()
	in := startInstance(t, "--data", t.TempDir())
	limitFiles := func(size uint64) {
		must(t, unix.Prlimit(in.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	r := startRace(t, 2, quickRounds, in.server)
	talker := in.join(r.code, "talker")
	r.awaitPlay(r.racers...)

	limitFiles(4096)
	talker.expect("unavailable", "chat", fields{"text": "lost"})
	await(t, "readyz to fail", func() bool { return in.status("/readyz") == 503 })
	if status, _, _ := in.request("POST", "/api/rooms", ""); status != 503 || in.status("/healthz") != 200 {
		t.Errorf("a new room gave %d, or healthz failed", status)
	}

	limitFiles(unix.RLIM_INFINITY)
	await(t, "readyz to pass", func() bool { return in.status("/readyz") == 200 })
	r.finish(in.server)
	expectAgreement(in.server, talker)
	in.kill()
	if log := in.log.String(); len(talker.mirror.Chat) > 0 || strings.Count(log, "\n") > 4 {
		t.Errorf("the chat is %v, and the log:\n%s", talker.mirror.Chat, log)
	}
}
