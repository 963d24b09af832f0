package redis

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// ioTimeout leaves a command whose answer is lost the time to read the log.
const ioTimeout = time.Second

// defaults are go-redis options that a URL may overrule.
var defaults = url.Values{
	"dial_timeout":  {ioTimeout.String()},
	"read_timeout":  {ioTimeout.String()},
	"write_timeout": {ioTimeout.String()},
	// The hub retries, and unlike the driver it knows what is safe to.
	"max_retries":    {"-1"},
	"dialer_retries": {"1"},
	"protocol":       {"2"},
}

var errNoMasterName = errors.New("that is a Sentinel; add ?master_name=NAME to the URL")

// A target is a Redis URL, understood. A master_name makes it a Sentinel's.
// Otherwise it is a Cluster's if it has an addr, or if the server says so.
type target struct {
	address  string // for people; no password
	database int
	single   *goredis.Options
	sentinel *goredis.FailoverOptions
	cluster  *goredis.ClusterOptions
}

// parseURL takes care that its errors quote nothing that could be part of a
// password, which one with an unescaped character can be anywhere.
func parseURL(raw string) (*target, error) {
	u, err := url.Parse(strings.TrimSpace(raw))
	if err != nil || strings.Contains(u.Path+u.RawQuery, "@") || u.Fragment != "" {
		return nil, errors.New("it must look like redis://USER:PASSWORD@HOST:6379, with any @ / # ? % in the password percent-encoded")
	}
	if !slices.Contains([]string{"redis", "rediss", "unix"}, u.Scheme) || u.Opaque != "" {
		return nil, errors.New("it must begin redis://, rediss:// (for TLS) or unix://")
	}
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return nil, errors.New("its options must look like ?name=value&name=value, percent-encoded")
	}
	secure, err := takeTLSFiles(query)
	if err != nil {
		return nil, err
	}
	if secure != nil && u.Scheme != "rediss" {
		return nil, errors.New("it names certificate files, so it must begin rediss://")
	}
	for name, value := range defaults {
		if !query.Has(name) {
			query[name] = value
		}
	}
	u.RawQuery = query.Encode()

	t := &target{address: cmp.Or(u.Host, u.Path)}
	switch {
	case query.Has("master_name"):
		err = t.parseSentinel(u.String(), secure)
	case query.Has("addr"):
		err = t.parseCluster(u.String(), secure)
	default:
		err = t.parseSingle(u.String(), secure)
		_ = t.parseCluster(u.String(), secure) // in case; some options are for one server only
	}
	if err != nil && query.Has("password") {
		return nil, errors.New("go-redis refuses one of its options; an & in the password must be written %26")
	}
	return t, err
}

func (t *target) parseSingle(raw string, secure *tls.Config) error {
	o, err := goredis.ParseURL(raw)
	if err != nil {
		return err
	}
	o.ContextTimeoutEnabled = true
	addTLSFiles(o.TLSConfig, secure)
	t.single, t.database = o, o.DB
	return nil
}

func (t *target) parseSentinel(raw string, secure *tls.Config) error {
	o, err := goredis.ParseFailoverURL(raw)
	if err != nil {
		return err
	}
	if o.RouteByLatency || o.RouteRandomly || o.ReplicaOnly {
		return errors.New("rooms can't be read from replicas")
	}
	// To go-redis the URL's user is the Sentinel's alone, which few expect.
	if o.Password == "" {
		o.Username, o.Password = o.SentinelUsername, o.SentinelPassword
	}
	o.ContextTimeoutEnabled = true
	addTLSFiles(o.TLSConfig, secure)
	o.Dialer = nodeDialer(o.TLSConfig, o.DialTimeout)
	t.sentinel, t.database = o, o.DB
	return nil
}

func (t *target) parseCluster(raw string, secure *tls.Config) error {
	o, err := goredis.ParseClusterURL(raw)
	if err != nil {
		return err
	}
	o.ContextTimeoutEnabled = true
	addTLSFiles(o.TLSConfig, secure)
	o.Dialer = nodeDialer(o.TLSConfig, o.DialTimeout)
	t.cluster = o
	return nil
}

// takeTLSFiles reads the options that are ours rather than go-redis's, and
// removes them. It returns nil if there are none.
func takeTLSFiles(query url.Values) (*tls.Config, error) {
	take := func(name string) string {
		defer query.Del(name)
		return query.Get(name)
	}
	ca, cert, key := take("ca_file"), take("cert_file"), take("key_file")
	if ca+cert+key == "" {
		return nil, nil
	}
	files := new(tls.Config)
	if ca != "" {
		pem, err := os.ReadFile(ca)
		if err != nil {
			return nil, fmt.Errorf("ca_file: %w", err)
		}
		if files.RootCAs = x509.NewCertPool(); !files.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("ca_file: %s holds no PEM certificate", ca)
		}
	}
	if cert+key != "" {
		pair, err := tls.LoadX509KeyPair(cert, key)
		if err != nil {
			return nil, fmt.Errorf("cert_file and key_file: %w", err)
		}
		files.Certificates = []tls.Certificate{pair}
	}
	return files, nil
}

func addTLSFiles(config, files *tls.Config) {
	if files != nil {
		config.RootCAs, config.Certificates = files.RootCAs, files.Certificates
	}
}

// nodeDialer takes a certificate for the URL's host, as a managed service gives to all of
// its nodes, or one for the node's own. go-redis takes only one kind or the other.
func nodeDialer(config *tls.Config, timeout time.Duration) func(ctx context.Context, network, address string) (net.Conn, error) {
	if config == nil {
		return nil
	}
	own := config.Clone()
	own.ServerName = "" // and so the host that is dialled
	asFirst := goredis.NewDialer(&goredis.Options{TLSConfig: config, DialTimeout: timeout})
	asItself := goredis.NewDialer(&goredis.Options{TLSConfig: own, DialTimeout: timeout})
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := asFirst(ctx, network, address)
		if errors.As(err, new(x509.HostnameError)) {
			return asItself(ctx, network, address)
		}
		return conn, err
	}
}

// connect returns a client, and says where it leads even if it fails.
func (t *target) connect(ctx context.Context) (_ goredis.UniversalClient, where string, _ error) {
	if t.sentinel != nil {
		where = "the Redis " + strconv.Quote(t.sentinel.MasterName) + " of the Sentinel at " + t.address
		return goredis.NewFailoverClient(t.sentinel), where, nil
	}
	if t.single != nil {
		where = "the Redis at " + t.address
		client := goredis.NewClient(t.single)
		switch mode, err := modeOf(ctx, client); {
		case err != nil:
			return nil, where, errors.Join(err, client.Close())
		case mode == "sentinel":
			return nil, where, errors.Join(errNoMasterName, client.Close())
		case mode != "cluster" || t.cluster == nil:
			return client, where, nil
		}
		_ = client.Close() // it has only said hello
	}
	return goredis.NewClusterClient(t.cluster), "the Redis Cluster at " + t.address, nil
}

// modeOf asks with HELLO, the one command that every user may send.
func modeOf(ctx context.Context, client *goredis.Client) (string, error) {
	reply, err := client.Do(ctx, "HELLO").Result()
	switch fields := reply.(type) {
	case []any:
		if i := slices.Index(fields, any("mode")); i >= 0 && i+1 < len(fields) {
			return fmt.Sprint(fields[i+1]), nil
		}
	case map[any]any:
		return fmt.Sprint(fields["mode"]), nil
	}
	if goredis.HasErrorPrefix(err, "unknown command") { // some proxies
		return "", nil
	}
	return "", err
}
