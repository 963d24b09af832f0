package redis

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// maxQuiet is how long a link may be silent before it is pinged, and then how
// long it has to answer.
const maxQuiet = 3 * time.Second

// A link is one pub/sub connection. It is never used again after an error.
type link struct {
	pubsub      *goredis.PubSub
	add, remove func(ctx context.Context, channels ...string) error
	failed      atomic.Bool
	rooms       int // that the subscriber has placed on it
}

func newLink(ctx context.Context, server *goredis.Client, sharded bool) *link {
	p := server.Subscribe(ctx) // to nothing, and without connecting
	if sharded {
		return &link{pubsub: p, add: p.SSubscribe, remove: p.SUnsubscribe}
	}
	return &link{pubsub: p, add: p.Subscribe, remove: p.Unsubscribe}
}

func (l *link) subscribe(ctx context.Context, channel string) {
	if l.add(ctx, channel) != nil {
		l.fail()
	}
}

func (l *link) unsubscribe(ctx context.Context, channel string) {
	if l.remove(ctx, channel) != nil {
		l.fail()
	}
}

// fail ends listen, and makes all else return at once.
func (l *link) fail() {
	l.failed.Store(true)
	_ = l.pubsub.Close() // it may be closed already
}

// listen passes on what Redis sends, until the link fails.
func (l *link) listen(ctx context.Context, hear func(news any)) {
	defer l.fail()
	for pinged := false; ; {
		news, err := l.pubsub.ReceiveTimeout(ctx, maxQuiet)
		switch {
		case err == nil:
			pinged = false
			hear(news)
		case errors.Is(err, os.ErrDeadlineExceeded) && !pinged && l.pubsub.Ping(ctx) == nil:
			pinged = true
		default:
			return
		}
	}
}
