package nonblock

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"testing"
)

func overTCP(t *testing.T) (near, far net.Conn) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	far, dialErr := new(net.Dialer).DialContext(t.Context(), "tcp", listener.Addr().String())
	near, err = listener.Accept()
	if err := errors.Join(dialErr, err); err != nil {
		t.Fatal(err)
	}
	return near, far
}

// A pipe takes nothing at once, like any connection where there is no such call.
func overPipe(*testing.T) (near, far net.Conn) { return net.Pipe() }

func TestNoWriteWaitsAndAllArrivesInOrder(t *testing.T) {
	for name, connect := range map[string]func(*testing.T) (net.Conn, net.Conn){"tcp": overTCP, "pipe": overPipe} {
		t.Run(name, func(t *testing.T) {
			near, far := connect(t)
			defer far.Close()
			c, random := New(near), rand.NewChaCha8([32]byte{})
			var sent, received bytes.Buffer
			for range 3 { // the backlog comes and goes
				for c.Unsent() < 100_000 {
					_, _ = io.CopyN(io.MultiWriter(c, &sent), random, 9999)
				}
				if AllUnsent() == 0 {
					t.Error("the backlog is not in the sum of all")
				}
				_, _ = io.CopyN(&received, far, int64(sent.Len()-received.Len()))
			}
			_, _ = io.CopyN(io.MultiWriter(c, &sent), random, 9999)
			if err := c.Close(); err != nil {
				t.Fatal(err)
			}
			if _, err := received.ReadFrom(far); err != nil || !bytes.Equal(sent.Bytes(), received.Bytes()) {
				t.Fatalf("%d bytes were sent, and %d others received; %v", sent.Len(), received.Len(), err)
			}
			if AllUnsent() != 0 {
				t.Errorf("%d bytes are still counted", AllUnsent())
			}
		})
	}
}

func TestAReaderLearnsThatAWriteFailed(t *testing.T) {
	near, far := overTCP(t)
	defer far.Close()
	_ = near.(*net.TCPConn).CloseWrite()
	c := New(near)
	_, _ = c.Write([]byte("lost"))
	if _, err := c.Read(make([]byte, 1)); !errors.Is(err, net.ErrClosed) {
		t.Errorf("the read gave %v", err)
	}
}

func TestAPeerThatNeverReadsCannotKeepAClosedConnection(t *testing.T) {
	near, far := net.Pipe()
	defer far.Close()
	c := New(near)
	_, _ = c.Write([]byte("unread"))
	_ = c.Close()
	if _, err := c.Read(make([]byte, 1)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("the read gave %v", err)
	}
}
