//go:build unix

package nonblock

import (
	"net"
	"syscall"
)

// tryWriter returns a function that makes one write call, which doesn't block because
// Go's sockets never do. It leaves any error for the ordinary write that follows to
// meet again. It is not safe for concurrent use.
func tryWriter(conn net.Conn) func([]byte) int {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return writeNothing
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return writeNothing
	}
	var rest []byte // shared, so that a write allocates no closure
	once := func(fd uintptr) (done bool) {
		if n, _ := syscall.Write(int(fd), rest); n > 0 {
			rest = rest[n:]
		}
		return true
	}
	return func(p []byte) int {
		rest = p
		_ = raw.Write(once)
		written := len(p) - len(rest)
		rest = nil
		return written
	}
}
