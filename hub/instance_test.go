package hub_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"lianlian/room/store/redistest"
)

var (
	prebuilt = os.Getenv("LIANLIAN_BIN") // make test builds the program once for all its tests
	buildDir string
	binary   = sync.OnceValues(func() (string, error) {
		if prebuilt != "" {
			return prebuilt, nil
		}
		path := filepath.Join(buildDir, "lianlian")
		if output, err := exec.Command("go", "build", "-o", path, "lianlian/cmd/lianlian").CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w: %s", err, output)
		}
		return path, nil
	})
)

func TestMain(m *testing.M) {
	// An instance would inherit the developer's own settings, and with them perhaps a real Redis.
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "LIANLIAN_") {
			_ = os.Unsetenv(name)
		}
	}
	var err error
	if buildDir, err = os.MkdirTemp("", "lianlian-build"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// An instance is the real program, in a process of its own.
type instance struct {
	server
	args    []string
	process *exec.Cmd
	log     bytes.Buffer // not to be read while the process runs
}

func startInstance(t *testing.T, args ...string) *instance {
	t.Helper()
	address := fmt.Sprint("127.0.0.1:", redistest.FreePort(t))
	in := &instance{server: server{t: t, url: "http://" + address}, args: append(args, "--listen", address)}
	t.Cleanup(func() {
		in.kill()
		if t.Failed() {
			t.Logf("the log of %s:\n%s", address, &in.log)
		}
	})
	in.start()
	return in
}

func startInstances(t *testing.T, n int, redisURL string, more ...string) []*instance {
	t.Helper()
	var instances []*instance
	for range n {
		instances = append(instances, startInstance(t, append([]string{"--redis", redisURL}, more...)...))
	}
	return instances
}

func (in *instance) start() {
	in.t.Helper()
	path, err := binary()
	must(in.t, err)
	in.process = exec.Command(path, in.args...)
	in.process.Stderr = &in.log
	must(in.t, in.process.Start())
	await(in.t, "the instance to be ready", func() bool { return in.status("/readyz") == 200 })
}

// kill is kill -9.
func (in *instance) kill() {
	if in.process != nil {
		_ = in.process.Process.Kill()
		_ = in.process.Wait()
	}
}
