package redis

import (
	"strconv"
	"strings"

	"lianlian/room/store"
)

// names makes the names of one deployment's keys and channels. The braces are a
// hash tag, which puts a room's key and channel on one shard of a Cluster.
type names struct {
	prefix   string
	database int
}

func (n names) room(code string) string { return n.prefix + "room:{" + code + "}" }

func (n names) processes() string { return n.prefix + "processes" }

func (n names) roomIndex() string { return n.prefix + "rooms" }

func (n names) files() string { return n.prefix + "https" }

func (n names) lease(name string) string { return n.files() + ":lock:" + name }

func (n names) set(name string) string { return n.prefix + "set:" + name }

func (n names) shelf(name string) string { return n.prefix + "shelf:" + name }

func (n names) record(shelf, key string) string { return n.shelf(shelf) + ":" + key }

func (n names) ranking(name string) string { return n.prefix + "ranking:" + name }

func (n names) thing(kind, key string) string {
	if kind == store.Rooms {
		return n.room(key)
	}
	return n.record(kind, key)
}

func (n names) ledgerPart(kind, part string) string {
	return n.prefix + "ledger:{" + kind + "}:" + part
}

// ledger returns the keys that lua/ledger.lua takes.
func (n names) ledger(kind string) (keys []string) {
	for _, part := range []string{"things", "due", "order", "counts", "sizes"} {
		keys = append(keys, n.ledgerPart(kind, part))
	}
	return keys
}

// channel names the database, which pub/sub itself ignores.
func (n names) channel(code string) string {
	return n.prefix + "events:" + strconv.Itoa(n.database) + ":{" + code + "}"
}

func codeOf(channel string) string {
	_, tagged, _ := strings.Cut(channel, "{")
	return strings.TrimSuffix(tagged, "}")
}
