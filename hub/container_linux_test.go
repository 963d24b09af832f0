package hub_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"lianlian/room/store/redistest"
)

// The rows of the largest game are so big that SQLite would like a temporary file
// to replace one.
func TestTheLargestGameNeedsOnlyTheDataFolder(t *testing.T) {
	slow(t)
	t.Parallel()
	box := newContainer(t)
	in := box.serve()
	code := in.createRoom(`{"mode":"sprint", "rows":30, "cols":30, "countdown":0}`)
	var players []*player
	for i := range 64 {
		players = append(players, in.join(code, fmt.Sprint("p", i)))
	}
	players[0].expect("ok", "start", nil)

	// A checkpoint comes every 256 events, so each call stores one.
	takeFivePairsEach := func() {
		for range 5 {
			var claims []int
			for _, p := range players {
				p.awaitPhase("playing")
				claims = append(claims, p.send("claim", p.openClaim()))
			}
			for i, p := range players {
				if got := p.answer(claims[i]); got != "ok" {
					t.Fatalf("%s's claim got %q", p.name, got)
				}
			}
		}
	}
	takeFivePairsEach()
	earlier := box.run(nil, "backup", "-")
	takeFivePairsEach()
	later := box.run(nil, "backup", "-")
	in.kill()

	box = newContainer(t)
	in = box.serve()
	box.run(earlier, "restore", "-")
	box.run(later, "restore", "-")
	back := in.join(code, "p63")
	back.expect("ok", "claim", back.openClaim())
	back.await("all eleven pairs", func() bool { return back.mirror.Room.Player(back.mirror.You).Score == 11 })
}

// A container runs the program as deploy/Dockerfile does: as user 65532, in a root
// where only /data can be written to.
type container struct {
	t       *testing.T
	program string
	env     []string
	confine *syscall.SysProcAttr
}

func newContainer(t *testing.T) container {
	t.Helper()
	const user = 65532
	program, err := binary()
	must(t, err)
	root := t.TempDir()
	data := filepath.Join(root, "data")
	must(t, os.Mkdir(data, 0o700))
	install(t, program, filepath.Join(root, "lianlian"))
	libraries, _ := exec.Command("ldd", program).Output() // it fails for a program that needs none
	for _, library := range regexp.MustCompile(`/\S+`).FindAllString(string(libraries), -1) {
		install(t, library, filepath.Join(root, library))
	}
	must(t, os.Chmod(root, 0o555))
	t.Cleanup(func() { must(t, os.Chmod(root, 0o700)) })

	confine := &syscall.SysProcAttr{Chroot: root, Credential: &syscall.Credential{Uid: user, Gid: user}}
	if os.Chown(data, user, user) != nil {
		// Only root can become another user, but anyone can seem to in a user namespace.
		confine.Cloneflags, confine.Credential.NoSetGroups = syscall.CLONE_NEWUSER, true
		confine.UidMappings = []syscall.SysProcIDMap{{ContainerID: user, HostID: os.Getuid(), Size: 1}}
		confine.GidMappings = []syscall.SysProcIDMap{{ContainerID: user, HostID: os.Getgid(), Size: 1}}
	}
	c := container{t, "/lianlian", []string{"LIANLIAN_DATA=/data"}, confine}
	if err := c.command("--help").Run(); err != nil {
		// SQLite takes the first folder that it may write to, and tries no other. This
		// one passes that check, and yet no file can be made in it.
		const noFiles = "/proc/self/fd"
		t.Logf("this system allows no chroot (%v), so the temporary folder is %s", err, noFiles)
		return container{t, program, []string{"LIANLIAN_DATA=" + data, "SQLITE_TMPDIR=" + noFiles, "TMPDIR=" + noFiles}, nil}
	}
	return c
}

func install(t *testing.T, from, to string) {
	t.Helper()
	// A file that this process had open for writing could be "busy" when it is run.
	if said, err := exec.Command("install", "-D", from, to).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
}

func (c container) command(args ...string) *exec.Cmd {
	command := exec.Command(c.program, args...)
	command.Dir, command.Env, command.SysProcAttr = "/", c.env, c.confine
	return command
}

func (c container) run(stdin []byte, args ...string) (stdout []byte) {
	c.t.Helper()
	var said strings.Builder
	command := c.command(args...)
	command.Stdin, command.Stderr = bytes.NewReader(stdin), &said
	stdout, err := command.Output()
	if err != nil {
		c.t.Fatalf("%q gave %v: %s", args, err, &said)
	}
	return stdout
}

func (c container) serve() *instance {
	c.t.Helper()
	address := fmt.Sprint("127.0.0.1:", redistest.FreePort(c.t))
	in := &instance{server: server{t: c.t, url: "http://" + address}, process: c.command("--listen", address)}
	in.process.Stderr = &in.log
	must(c.t, in.process.Start())
	c.t.Cleanup(func() {
		if in.kill(); c.t.Failed() {
			c.t.Logf("the server's log:\n%s", &in.log)
		}
	})
	await(c.t, "the server to be ready", func() bool { return in.status("/readyz") == 200 })
	return in
}
