package main

import (
	"context"
	"net"
	"time"
)

// A slowLink is a proxy on loopback that puts a server some way off. It adds delay, and
// takes no bandwidth away.
type slowLink struct {
	net.Listener
	server string
	oneWay time.Duration
}

func startSlowLink(ctx context.Context, server string, roundTrip time.Duration) (*slowLink, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	link := &slowLink{listener, server, roundTrip / 2}
	go link.serve(ctx)
	return link, nil
}

func (l *slowLink) serve(ctx context.Context) {
	for {
		client, err := l.Accept()
		if err != nil {
			return
		}
		server, err := new(net.Dialer).DialContext(ctx, "tcp", l.server)
		if err != nil {
			_ = client.Close() // which tells it
			continue
		}
		go l.carry(client, server)
		go l.carry(server, client)
	}
}

// carry returns when from has ended, and then ends to.
func (l *slowLink) carry(from, to net.Conn) {
	type packet struct {
		due  time.Time
		data []byte
	}
	inFlight := make(chan packet, 4096)
	go func() {
		defer close(inFlight)
		for buffer := make([]byte, 64<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			inFlight <- packet{time.Now().Add(l.oneWay), append([]byte(nil), buffer[:n]...)}
		}
	}()
	defer to.Close()
	for p := range inFlight {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // if that has ended, the other direction finds out
	}
}
