package hub_test

import (
	"bytes"
	"io"
	"net"
	"sync"
	"testing"
)

// A proxy stands between one instance and Redis, and loses what it is told to.
// It relies on a small message arriving in one read, as it does on loopback.
type proxy struct {
	url string

	mu        sync.Mutex
	blackHole bool   // lose everything, both ways
	loseReply []byte // lose the reply to the next request that holds this
	loseNews  []byte // lose the next published message that holds this
	losses    int
}

func startProxy(t *testing.T, redisAddr string) *proxy {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	p := &proxy{url: "redis://" + listener.Addr().String()}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client, redisAddr)
		}
	}()
	return p
}

func (p *proxy) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *proxy) lost() (n int) {
	p.locked(func() { n = p.losses })
	return n
}

func (p *proxy) serve(client net.Conn, redisAddr string) {
	defer client.Close()
	redis, err := net.Dial("tcp", redisAddr)
	if err != nil {
		return
	}
	// Once a connection has lost bytes it stays dead, as a real one would.
	var dead bool
	go p.pipe(client, redis, func(request []byte) bool {
		dead = dead || p.blackHole
		pass := !dead
		dead = dead || p.take(&p.loseReply, request)
		return pass
	})
	p.pipe(redis, client, func(reply []byte) bool {
		dead = dead || p.blackHole
		return !dead && (!bytes.Contains(reply, []byte("$7\r\nmessage\r\n")) || !p.take(&p.loseNews, reply))
	})
}

func (p *proxy) take(pattern *[]byte, data []byte) bool {
	if *pattern == nil || !bytes.Contains(data, *pattern) {
		return false
	}
	*pattern = nil
	p.losses++
	return true
}

// pipe calls pass with p.mu held.
func (p *proxy) pipe(from io.Reader, to io.WriteCloser, pass func([]byte) bool) {
	defer to.Close()
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		var passed bool
		p.locked(func() { passed = pass(buffer[:n]) })
		if passed {
			_, _ = to.Write(buffer[:n])
		}
	}
}
