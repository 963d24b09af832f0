package main

import (
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
)

// A test can't count on the right to take ports 80 and 443, nor on lacking it.
func TestAPortThatCannotBeOpenedComesWithAdvice(t *testing.T) {
	for _, test := range []struct {
		cause               syscall.Errno
		flag, address, want string
	}{
		{syscall.EADDRINUSE, "--listen", ":443", "leave out --domain and --listen, and have it proxy"},
		{syscall.EADDRINUSE, "--listen-http", ":80", "port 80 is already in use, perhaps by nginx"},
		{windowsAddressInUse, "--listen", "127.0.0.1:8080", "another port with --listen 127.0.0.1:8081"},
		{syscall.EACCES, "--listen", ":443", "this user may not open port 443\nAllow it with sudo setcap"},
		{syscall.EADDRNOTAVAIL, "--listen", "192.0.2.1:80", "--listen 192.0.2.1:80: listen tcp: bind: "},
	} {
		failure := &net.OpError{Op: "listen", Net: "tcp", Err: os.NewSyscallError("bind", test.cause)}
		if got := explainListen(failure, test.flag, test.address).Error(); !strings.Contains(got, test.want) {
			t.Errorf("%v on %s gave %q", test.cause, test.address, got)
		}
	}
}
