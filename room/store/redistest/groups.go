package redistest

import (
	"fmt"
	"testing"
)

// A SentinelGroup is a primary and a replica, and a Sentinel that watches them.
type SentinelGroup struct {
	Primary, Replica, Sentinel *Server
}

// StartSentinel returns once the group could fail over.
func StartSentinel(t *testing.T) SentinelGroup {
	t.Helper()
	g := SentinelGroup{Primary: Start(t)}
	g.Replica = Start(t, fmt.Sprint("replicaof 127.0.0.1 ", g.Primary.Port))
	Await(t, "the replica to sync", func() bool { return g.Replica.Says("master_link_status:up", "INFO", "replication") })
	g.Sentinel = StartBareSentinel(t,
		fmt.Sprintf("sentinel monitor games 127.0.0.1 %d 1", g.Primary.Port),
		"sentinel down-after-milliseconds games 2000",
		"sentinel failover-timeout games 5000",
	)
	Await(t, "the Sentinel to find the replica", func() bool {
		return g.Sentinel.Says("master-link-status ok", "SENTINEL", "REPLICAS", "games")
	})
	return g
}

// StartBareSentinel runs a Sentinel with these extra lines in its configuration.
func StartBareSentinel(t *testing.T, config ...string) *Server {
	t.Helper()
	return start(t, config, "--sentinel")
}

// URL returns the URL of whichever server is the primary.
func (g SentinelGroup) URL() string { return g.Sentinel.URL() + "?master_name=games" }

// StartCluster returns three primaries that share the slots evenly.
func StartCluster(t *testing.T) []*Server {
	t.Helper()
	const slots, shards = 16384, 3
	var nodes []*Server
	for i := range shards {
		bus := FreePort(t)
		node := Start(t, "cluster-enabled yes", fmt.Sprint("cluster-port ", bus))
		node.Must("CLUSTER", "ADDSLOTSRANGE", i*slots/shards, (i+1)*slots/shards-1)
		node.Must("CLUSTER", "SET-CONFIG-EPOCH", i+1)
		for _, older := range nodes {
			older.Must("CLUSTER", "MEET", "127.0.0.1", node.Port, bus)
		}
		nodes = append(nodes, node)
	}
	for _, node := range nodes {
		Await(t, "the cluster to form", func() bool { return node.Says("cluster_state:ok", "CLUSTER", "INFO") })
	}
	return nodes
}
