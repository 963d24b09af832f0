package redis

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lianlian/room/store/redistest"
)

// The URL names localhost, and the nodes announce 127.0.0.1.
func TestANodeMayHaveItsOwnCertificate(t *testing.T) {
	t.Parallel()
	var (
		trusted []byte
		serving = map[string][]string{}
	)
	for _, host := range []string{"localhost", "127.0.0.1", "other.test"} {
		cert, key := redistest.Certificate(t, host)
		text, err := os.ReadFile(cert)
		must(t, err)
		trusted = append(trusted, text...)
		serving[host] = []string{"tls-cert-file " + cert, "tls-key-file " + key}
	}
	authorities := filepath.Join(t.TempDir(), "ca.pem")
	must(t, os.WriteFile(authorities, trusted, 0o600))
	secure := func(host string, port int, more ...string) []string {
		return append(append(more, fmt.Sprint("tls-port ", port), "tls-auth-clients no", "tls-ca-cert-file "+authorities), serving[host]...)
	}

	for host, refusal := range map[string]string{"localhost": "", "127.0.0.1": "", "other.test": "must name the URL's host"} {
		primary, sentinel, seed, shard := redistest.FreePort(t), redistest.FreePort(t), redistest.FreePort(t), redistest.FreePort(t)
		redistest.Start(t, secure(host, primary)...)
		redistest.StartBareSentinel(t, secure("localhost", sentinel, "tls-replication yes", fmt.Sprintf("sentinel monitor games 127.0.0.1 %d 1", primary))...)

		bus := redistest.FreePort(t)
		owner := redistest.Start(t, secure(host, shard, "cluster-enabled yes", "tls-cluster yes", fmt.Sprint("cluster-port ", bus))...)
		first := redistest.Start(t, secure("localhost", seed, "cluster-enabled yes", "tls-cluster yes", fmt.Sprint("cluster-port ", redistest.FreePort(t)))...)
		owner.Must("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
		first.Must("CLUSTER", "MEET", "127.0.0.1", shard, bus)
		for _, node := range []*redistest.Server{owner, first} {
			redistest.Await(t, "the cluster to form", func() bool { return node.Says("cluster_state:ok", "CLUSTER", "INFO") })
		}

		for _, url := range []string{
			fmt.Sprintf("rediss://localhost:%d?master_name=games&ca_file=%s", sentinel, authorities),
			fmt.Sprintf("rediss://localhost:%d?ca_file=%s", seed, authorities),
		} {
			if refusal == "" {
				follow(t, open(t, url, "")).stop()
			} else if _, err := Open(t.Context(), Config{URL: url}); !strings.Contains(fmt.Sprint(err), refusal) {
				t.Errorf("with a node called %s, %s gave %v", host, url, err)
			}
		}
	}
}

func TestAnOldRedisIsToldSo(t *testing.T) {
	t.Parallel()
	const before7 = "local redis = {error_reply = redis.error_reply}\n"
	err := redistest.Start(t).Eval(t.Context(), before7+permissionsLua, []string{"key"}).Err()
	if err == nil || !strings.HasSuffix(explain("it", err).Error(), "needs Redis 7.0 or later, or Valkey") {
		t.Errorf("got %v", err)
	}
}

func TestNoLinkIsKeptWithoutARoom(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	follow(t, open(t, server.URL(), "")).stop()
	redistest.Await(t, "the link to close", func() bool {
		return !server.Says("subscribe", "CLIENT", "LIST") && !server.Says("cmd=ping", "CLIENT", "LIST")
	})
}
