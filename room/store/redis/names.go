package redis

import (
	"strconv"
	"strings"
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

func (n names) set(name string) string { return n.prefix + "set:" + name }

func (n names) shelf(name string) string { return n.prefix + "shelf:" + name }

func (n names) record(shelf, key string) string { return n.shelf(shelf) + ":" + key }

func (n names) ranking(name string) string { return n.prefix + "ranking:" + name }

// channel names the database, which pub/sub itself ignores.
func (n names) channel(code string) string {
	return n.prefix + "events:" + strconv.Itoa(n.database) + ":{" + code + "}"
}

func codeOf(channel string) string {
	_, tagged, _ := strings.Cut(channel, "{")
	return strings.TrimSuffix(tagged, "}")
}
