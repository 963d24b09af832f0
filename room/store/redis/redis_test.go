package redis

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/redistest"
)

const password = "s3cr3t/@#"

var (
	escaped = url.QueryEscape(password)
	first   = store.FirstCheckpoint([]byte("state"))
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, url, prefix string) store.Store {
	t.Helper()
	s, err := Open(t.Context(), Config{URL: url, Prefix: prefix})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// follower watches a room, and can check that news of it gets through.
type follower struct {
	t     *testing.T
	s     store.Store
	head  store.Head
	heard atomic.Uint64
	stop  func()
}

func follow(t *testing.T, s store.Store) *follower {
	t.Helper()
	must(t, s.Create(t.Context(), "ROOM", first))
	f := &follower{t: t, s: s, head: first.Head}
	f.stop = s.Watch("ROOM", func(news store.News) {
		if news.Entry != nil {
			f.heard.Store(news.Entry.Head.Seq)
		}
	})
	f.awaitNews()
	must(t, s.Announce(t.Context(), "ROOM", []byte("note")))
	must(t, s.Mark(t.Context(), "some", "room", time.Minute))
	_, err := s.Marked(t.Context(), "some", 1)
	must(t, err)
	for _, key := range []string{"old", "new"} {
		_, err = s.Put(t.Context(), store.Shelf{Name: "some", TTL: time.Minute, Most: 1}, key, []byte("value"))
		must(t, err)
	}
	must(t, s.Enter(t.Context(), "some", store.Entrant{Member: "ann"}, time.Minute))
	return f
}

func (f *follower) awaitNews() {
	f.t.Helper()
	before := f.head.Seq
	redistest.Await(f.t, "news of an append", func() bool {
		e := store.NewEntry(f.head, f.head.Seq+1, []byte("event"))
		if f.s.Append(f.t.Context(), "ROOM", e, []byte("state")) == nil {
			f.head = e.Head
		}
		return f.heard.Load() > before
	})
}

// documentedACL returns the permissions that the manual tells people to give.
func documentedACL(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/redis.md")
	must(t, err)
	rule := regexp.MustCompile(`ACL SETUSER lianlian on >PASSWORD (.*)`).FindSubmatch(manual)
	if rule == nil {
		t.Fatal("docs/redis.md gives no ACL")
	}
	return string(rule[1])
}

func TestWaysIn(t *testing.T) {
	t.Parallel()
	cert, key := redistest.Certificate(t, "127.0.0.1")
	tlsPort := redistest.FreePort(t)
	server := redistest.Start(t,
		fmt.Sprintf("requirepass %q", password),
		fmt.Sprintf("user lianlian on >%s %s", password, documentedACL(t)),
		fmt.Sprintf("user deaf on >%s ~* +@all", password),
		fmt.Sprint("tls-port ", tlsPort), "tls-cert-file "+cert, "tls-key-file "+key, "tls-ca-cert-file "+cert)
	plain, secure := server.Addr(), fmt.Sprint("127.0.0.1:", tlsPort)
	sentinel := redistest.StartSentinel(t)

	for name, address := range map[string]string{
		"a password":  "redis://:" + escaped + "@" + plain + "/1",
		"an ACL user": "redis://lianlian:" + escaped + "@" + plain + "/2",
		"TLS":         fmt.Sprintf("rediss://:%s@%s/3?ca_file=%s&cert_file=%[3]s&key_file=%s", escaped, secure, cert, key),
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, address, "lianlian:")
			follow(t, s).stop()
			must(t, s.Restore(t.Context(), "ROOM", store.Checkpoint{Head: store.Head{Seq: 1e6, Hash: "h"}, State: []byte("state")}))
			if where := fmt.Sprint(s); strings.Contains(where, "s3cr3t") || !strings.Contains(where, "127.0.0.1") {
				t.Errorf("the store says that it is %q", where)
			}
		})
	}

	for address, want := range map[string]string{
		plain:                                                           "must look like",
		"localhost:6379":                                                "must begin redis://",
		"http://:s3cr3t@" + plain:                                       "must begin redis://",
		"redis://:" + password + "@" + plain:                            "percent-encoded",
		"redis://:123/s3cr3t@" + plain:                                  "percent-encoded",
		"redis://:123#s3cr3t@" + plain:                                  "percent-encoded",
		"redis://:s3cr3t@" + plain + "/x":                               "invalid database number",
		"redis://:s3cr3t@" + plain + "?colour=red":                      "unexpected option: colour",
		"redis://" + plain + "?ca_file=" + cert:                         "must begin rediss://",
		"rediss://" + secure + "?ca_file=" + key:                        "holds no PEM certificate",
		"redis://" + plain:                                              "needs a password",
		"redis://:s3cr3t@" + plain:                                      "Check the user and password",
		"redis://deaf:" + escaped + "@" + plain:                         "needs the permissions",
		"rediss://:" + escaped + "@" + secure:                           "private certificate authority",
		"redis://:" + escaped + "@" + secure:                            "if and only if it uses TLS",
		sentinel.Sentinel.URL():                                         "add ?master_name=",
		sentinel.Sentinel.URL() + "?master_name=typo":                   `"typo"`,
		sentinel.Sentinel.URL() + "?master_name=other":                  "knows no primary",
		sentinel.URL() + "&password=a&s3cr3t":                           "must be written %26",
		sentinel.Replica.URL():                                          "is a replica",
		fmt.Sprint("redis://:s3cr3t@127.0.0.1:", redistest.FreePort(t)): "connection refused",
	} {
		_, err := Open(t.Context(), Config{URL: address, Prefix: "lianlian:"})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("%s gave %v, want it to say %q and no password", address, err, want)
		}
	}
}

func TestAMissingPermissionShowsAtStart(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	scripts, err := filepath.Glob("lua/*.lua")
	must(t, err)
	commands := map[string]bool{"GET": true, "SET": true, "ZCOUNT": true, "PTTL": true, "ZREM": true, "PUBLISH": true, "SUBSCRIBE": true, "EVALSHA": true}
	for _, script := range scripts {
		text, err := os.ReadFile(script)
		must(t, err)
		for _, call := range regexp.MustCompile(`redis\.call\('(\w+)'`).FindAllSubmatch(text, -1) {
			commands[string(call[1])] = true
		}
	}
	for command := range commands {
		server.Must("ACL", "SETUSER", "user", "reset", "on", ">pw", "~*", "&*", "+@all", "-"+command)
		if _, err := Open(t.Context(), Config{URL: "redis://user:pw@" + server.Addr()}); !strings.Contains(fmt.Sprint(err), "needs the permissions") {
			t.Errorf("without %s, Open gave %v", command, err)
		}
	}
}

func TestGroupsTakeTheDocumentedUser(t *testing.T) {
	t.Parallel()
	group, cluster := redistest.StartSentinel(t), redistest.StartCluster(t)
	for _, server := range append(cluster, group.Primary) {
		rule := []any{"ACL", "SETUSER", "lianlian", "on", ">" + password}
		for word := range strings.FieldsSeq(documentedACL(t)) {
			rule = append(rule, word)
		}
		server.Must(rule...)
		server.Must("ACL", "SETUSER", "default", "-@scripting")
	}
	follow(t, open(t, group.URL()+"&username=lianlian&password="+escaped, "lianlian:")).stop()
	dead := fmt.Sprint("127.0.0.1:", redistest.FreePort(t))
	follow(t, open(t, "redis://lianlian:"+escaped+"@"+dead+"?addr="+cluster[1].Addr(), "lianlian:")).stop()
}

func TestEverythingHasThePrefixAndExpires(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, server.URL(), "mine:")
	f := follow(t, s)
	must(t, s.Create(t.Context(), "UNUSED", first))
	must(t, s.Restore(t.Context(), "LOST", store.Checkpoint{Head: f.head, State: []byte("state")}))
	_, err := s.Beat(t.Context(), "process", time.Minute)
	must(t, err)

	must(t, s.(store.Ledger).Assign(t.Context(), store.Rooms, "ROOM", "ann"))
	keys := server.Keys(t.Context(), "*").Val()
	if len(keys) != 14 {
		t.Errorf("the keys are %q, want three rooms, their index, five of their ledger, a set, a record, its shelf, a ranking and the processes", keys)
	}
	for _, key := range keys {
		if ttl := server.TTL(t.Context(), key).Val(); !strings.HasPrefix(key, "mine:") || ttl <= 0 || ttl > 15*24*time.Hour {
			t.Errorf("%s expires in %v", key, ttl)
		}
	}
	if _, err := open(t, server.URL(), "theirs:").Read(t.Context(), "ROOM", store.Head{}); !errors.Is(err, store.ErrNoRoom) {
		t.Errorf("under another prefix, the room gave %v", err)
	}

	server.Must("EXPIRE", "mine:room:{ROOM}", 60)
	_, err = s.Read(t.Context(), "ROOM", store.Head{})
	if ttl := server.TTL(t.Context(), "mine:room:{ROOM}").Val(); err != nil || ttl > time.Minute {
		t.Errorf("after a mere look the room expires in %v, %v", ttl, err)
	}
	_, err = s.Read(t.Context(), "ROOM", f.head)
	if ttl := server.TTL(t.Context(), "mine:room:{ROOM}").Val(); err != nil || ttl < time.Hour {
		t.Errorf("after a read the room expires in %v, %v", ttl, err)
	}

	channels := func() string { return fmt.Sprint(server.Must("PUBSUB", "CHANNELS")) }
	redistest.Await(t, "one channel", func() bool { return channels() == "[mine:events:0:{ROOM}]" })
	f.stop()
	redistest.Await(t, "no channel", func() bool { return channels() == "[]" })
}

func TestALedgerThatLosesAKeyStartsAgain(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, server.URL(), "")
	ledger := s.(store.Ledger)
	for _, code := range []string{"BEFORE", "AFTER"} {
		server.Must("DEL", "ledger:{room}:things")
		must(t, s.Create(t.Context(), code, first))
		must(t, ledger.Assign(t.Context(), store.Rooms, code, "ann"))
	}
	if held, err := ledger.Tally(t.Context(), store.Rooms, "ann"); held.Count != 1 || err != nil {
		t.Errorf("ann holds %+v, %v", held, err)
	}
}

// This is a room as format 1 stored it. Never change it.
func TestFormat1StillOpens(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	server.Must("HSET", "lianlian:room:{ROOM}", "format", 1, "tail", "0 aa", "checkpoint", "2 bb", "state", "state", "head", "3 cc",
		"0 aa", "2 bb\nolder", "2 bb", "3 cc\nnewer")
	s := open(t, server.URL(), "lianlian:")
	log, err := s.Read(t.Context(), "ROOM", store.Head{})
	if err != nil || string(log.Checkpoint.State) != "state" || len(log.Entries) != 1 || string(log.Entries[0].Data) != "newer" {
		t.Fatalf("the room opens as %+v, %v", log, err)
	}
	must(t, s.Append(t.Context(), "ROOM", store.NewEntry(store.Head{Seq: 3, Hash: "cc"}, 4, nil), []byte("state")))
}

func TestARoomInAnotherFormatIsLeftAlone(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, server.URL(), "")
	server.Must("HSET", "room:{ROOM}", "format", 2)
	_, err := s.Read(t.Context(), "ROOM", first.Head)
	for _, err := range []error{
		err,
		s.Append(t.Context(), "ROOM", store.NewEntry(first.Head, 1, nil), nil),
		s.Restore(t.Context(), "ROOM", first),
	} {
		if !errors.Is(err, store.ErrFormat) {
			t.Errorf("got %v, want %v", err, store.ErrFormat)
		}
	}
	if fields := server.Must("HLEN", "room:{ROOM}"); fields != int64(1) {
		t.Errorf("the room has %d fields", fields)
	}
}

func TestAWatchFollowsItsRoomToAnotherShard(t *testing.T) {
	t.Parallel()
	nodes := redistest.StartCluster(t)
	f := follow(t, open(t, nodes[0].URL(), ""))
	defer f.stop()

	slot := nodes[0].Must("CLUSTER", "KEYSLOT", "{ROOM}").(int64)
	from, to := nodes[slot*3/16384], nodes[(slot*3/16384+1)%3]
	to.Must("CLUSTER", "SETSLOT", slot, "IMPORTING", from.Must("CLUSTER", "MYID"))
	from.Must("CLUSTER", "SETSLOT", slot, "MIGRATING", to.Must("CLUSTER", "MYID"))
	from.Must("MIGRATE", "127.0.0.1", to.Port, "room:{ROOM}", 0, 5000)
	for _, node := range append([]*redistest.Server{to, from}, nodes...) {
		node.Must("CLUSTER", "SETSLOT", slot, "NODE", to.Must("CLUSTER", "MYID"))
	}

	f.awaitNews()
	if !to.Says("{ROOM}", "PUBSUB", "SHARDCHANNELS") || from.Says("{ROOM}", "PUBSUB", "SHARDCHANNELS") {
		t.Error("the subscription did not move with the room")
	}
}

func TestTheClockKeepsItsBestReading(t *testing.T) {
	at := time.UnixMilli
	c := clock{local: func() time.Time { return at(10_000) }}
	for _, step := range []struct {
		name                          string
		sent, reading, received, want int64
	}{
		{"the first reading sets it", 0, 5100, 400, 14_900},
		{"a quicker answer corrects it", 1000, 6001, 1002, 15_000},
		{"a slow answer leaves it", 2000, 7001, 2900, 15_000},
		{"a new server's time replaces it", 3000, 1001, 3002, 8000},
	} {
		c.observe(at(step.sent), at(step.reading), at(step.received))
		if got := c.now().UnixMilli(); got != step.want {
			t.Fatalf("%s: the time is %d, want %d", step.name, got, step.want)
		}
	}
}
