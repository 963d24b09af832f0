// Package redistest runs real redis-server processes for this project's tests.
// They listen on loopback only, and end with their test.
package redistest

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// A Server is one redis-server, which keeps nothing on disk. The variable
// REDIS_SERVER can name another program, such as valkey-server.
type Server struct {
	// Client is the test's own way in, with no password.
	*goredis.Client
	Port int

	t       *testing.T
	dir     string
	args    []string
	process *exec.Cmd
}

// Start runs a server with these extra lines in its configuration.
func Start(t *testing.T, config ...string) *Server {
	t.Helper()
	return start(t, config)
}

func start(t *testing.T, config []string, args ...string) *Server {
	t.Helper()
	s := &Server{t: t, Port: FreePort(t), dir: t.TempDir()}
	config = append([]string{"bind 127.0.0.1", "port " + strconv.Itoa(s.Port), "logfile redis.log"}, config...)
	file := filepath.Join(s.dir, "redis.conf")
	if err := os.WriteFile(file, []byte(strings.Join(config, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.args = append([]string{file}, args...)
	if len(args) == 0 {
		s.args = append(s.args, "--save", "", "--repl-diskless-sync-delay", "0")
	}
	s.Client = goredis.NewClient(&goredis.Options{Addr: s.Addr(), Protocol: 2})
	t.Cleanup(func() {
		_ = s.Close()
		s.Kill()
	})
	s.Restart()
	return s
}

// Addr returns the server's host and port.
func (s *Server) Addr() string { return fmt.Sprint("127.0.0.1:", s.Port) }

// URL returns the plainest URL of the server.
func (s *Server) URL() string { return "redis://" + s.Addr() }

// Kill ends the server at once, and its data with it.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
		s.process = nil
	}
}

// Restart starts the server afresh on the same port.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	process := exec.Command(cmp.Or(os.Getenv("REDIS_SERVER"), "redis-server"), s.args...)
	process.Dir = s.dir
	if err := process.Start(); err != nil {
		s.t.Fatalf("these tests need redis-server, which make test installs: %v", err)
	}
	s.process = process
	Await(s.t, "redis-server to listen; its log is in "+s.dir, func() bool {
		conn, err := net.Dial("tcp", s.Addr())
		return err == nil && conn.Close() == nil
	})
}

// Must runs a command, and fails the test if Redis refuses it.
func (s *Server) Must(args ...any) any {
	s.t.Helper()
	reply, err := s.Do(context.Background(), args...).Result()
	if err != nil {
		s.t.Fatalf("%v: %v", args, err)
	}
	return reply
}

// Says reports whether the answer to a command holds text.
func (s *Server) Says(text string, args ...any) bool {
	return strings.Contains(fmt.Sprint(s.Do(context.Background(), args...).Val()), text)
}

var handedOut sync.Map

// FreePort returns a loopback port below those that the system hands out by
// itself, so that it stays free while its server is down.
func FreePort(t *testing.T) int {
	t.Helper()
	for range 1000 {
		port := 12000 + rand.IntN(20000)
		if _, taken := handedOut.LoadOrStore(port, true); taken {
			continue
		}
		// Not by listening: a program that another test is just starting would keep that socket open for a moment.
		conn, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil {
			return port
		}
		_ = conn.Close()
	}
	t.Fatal("no port is free")
	return 0
}

// Await waits for a condition, for far longer than it should take.
func Await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
