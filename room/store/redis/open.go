// Package redis keeps rooms in Redis or Valkey, for any number of instances:
// one server, a Sentinel group or a Cluster, version 7.0 or later.
package redis

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"lianlian/room/store"
)

const startTimeout = 5 * time.Second

//go:embed lua/permissions.lua
var permissionsLua string

// ErrConfig means that trying again is of no use.
var ErrConfig = errors.New("bad Redis")

// Config says which Redis to use, and how.
type Config struct {
	// URL is as docs/redis.md describes it.
	URL string

	// Prefix begins every key and channel.
	Prefix string

	Retention store.Retention

	// Clock is this machine's clock, and defaults to [time.Now]. It only measures
	// how time passes: the time of day is always Redis's.
	Clock func() time.Time
}

type db struct {
	client     goredis.UniversalClient
	where      string
	names      names
	retention  store.Retention
	publish    string // the command
	clock      clock
	subscriber *subscriber
	pipelines  *pipelines

	growth       growth
	stopWeighing func()
}

// Open connects, and checks that Redis lets it do all that it will need to.
// The store's String says where it is. Neither that nor any error holds a
// password.
func Open(ctx context.Context, config Config) (store.Store, error) {
	if strings.ContainsAny(config.Prefix, "{}") {
		return nil, fmt.Errorf("%w prefix: it can't hold { or }, which would put every room on one shard", ErrConfig)
	}
	target, err := parseURL(config.URL)
	if err != nil {
		return nil, fmt.Errorf("%w URL: %w", ErrConfig, err)
	}
	// go-redis logs every failed dial, to standard error. The hub logs an outage once.
	logging.Disable()

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	config.Retention.MaxBytes = cmp.Or(config.Retention.MaxBytes, defaultMaxBytes)
	d := &db{
		names:     names{config.Prefix, target.database},
		retention: config.Retention.WithDefaults(),
		publish:   "PUBLISH",
		clock:     clock{local: config.Clock},
		growth:    growth{rooms: map[string]unweighed{}},
	}
	if d.clock.local == nil {
		d.clock.local = time.Now
	}
	if d.client, d.where, err = target.connect(ctx); err != nil {
		return nil, explain(d.where, err)
	}
	if isCluster(d.client) {
		d.publish = "SPUBLISH" // PUBLISH would reach every shard
	}
	d.pipelines = newPipelines(d.client)
	d.subscriber = startSubscriber(d.client, d.names)
	d.stopWeighing = d.startWeighing()
	if err := d.checkAccess(ctx); err != nil {
		return nil, errors.Join(explain(d.where, err), d.Close())
	}
	return d, nil
}

func isCluster(client goredis.UniversalClient) bool {
	_, ok := client.(*goredis.ClusterClient)
	return ok
}

// checkAccess finds a missing permission now, rather than in someone's game. Its
// heartbeat also sets the clock.
func (d *db) checkAccess(ctx context.Context) error {
	const nobody = "" // no process, and no room
	if _, err := d.Beat(ctx, nobody, 0); err != nil {
		return err
	}
	if _, err := d.Read(ctx, nobody, store.Head{}); !errors.Is(err, store.ErrNoRoom) {
		return err
	}
	if denied, err := d.client.Eval(ctx, permissionsLua, []string{d.names.room(nobody)}).Text(); err != nil {
		return err
	} else if denied != "" {
		return fmt.Errorf("its ACL doesn't allow %s", denied)
	}
	return d.subscriber.checkAccess(ctx, d.publish)
}

// explain adds what to do about the usual failures.
func explain(where string, err error) error {
	var advice string
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	switch text := err.Error(); {
	case strings.Contains(text, "NOAUTH"):
		advice = "It needs a password: redis://:PASSWORD@HOST, or redis://USER:PASSWORD@HOST"
	case strings.Contains(text, "WRONGPASS"):
		advice = "Check the user and password. Characters such as @ / # ? % must be percent-encoded"
	case strings.Contains(text, "NOPERM"), strings.Contains(text, "ACL"), strings.Contains(text, "can't run this command"):
		advice = "The user needs the permissions that docs/redis.md lists"
	case errors.As(err, new(x509.HostnameError)):
		advice = "Each server's certificate must name the URL's host, or the host or address that the server announces"
	case badCertificate:
		advice = "For a private certificate authority, add ?ca_file=PATH to the URL"
	case strings.Contains(text, "READONLY"):
		advice = "That is a replica. Name the primary, or a Sentinel"
	case errors.Is(err, goredis.Nil): // which the driver takes for a Sentinel that can't be reached
		return fmt.Errorf("can't use %s: the Sentinel knows no primary of that name", where)
	case goredis.HasErrorPrefix(err, ""), errors.Is(err, errNoMasterName):
		return fmt.Errorf("can't use %s: %w", where, err)
	default:
		advice = "Check that it is running there, and that the URL begins rediss:// if and only if it uses TLS"
	}
	return fmt.Errorf("can't use %s: %w\n%s", where, err, advice)
}

func (d *db) String() string { return d.where }

func (d *db) Close() error {
	d.subscriber.stop()
	d.stopWeighing()
	return d.pipelines.close()
}

func (d *db) Watch(code string, notify func(store.News)) (stop func()) {
	return d.subscriber.watch(code, notify)
}

func (d *db) Announce(ctx context.Context, code string, note []byte) error {
	channel, message := d.names.channel(code), notePrefix+string(note)
	if isCluster(d.client) {
		return d.client.SPublish(ctx, channel, message).Err()
	}
	return d.client.Publish(ctx, channel, message).Err()
}
