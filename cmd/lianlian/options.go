package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"lianlian/hub"
	"lianlian/internal/certificate"
	"lianlian/room/store"
)

// minRoomTTL is longer than a live room ever goes without using its store.
const minRoomTTL = 5 * time.Second

var errVersion = errors.New("the version was asked for")

type options struct {
	listen string
	hub    hub.Config

	domain     string
	listenHTTP string
	authority  string

	data        string
	redis       string
	redisPrefix string
	retention   store.Retention
	drain       time.Duration

	logFormat string
	logLevel  slog.Level
	metrics   string

	file string // of a backup
}

// A section is some flags, in the order that the help gives them.
type section struct {
	title string
	flags []option
}

type option struct {
	name, argument, byDefault string
	set                       func(text string) error
	usage                     string
}

func (o *options) sections() []section {
	kept := store.Retention{}.WithDefaults()
	return []section{
		{"Serving", []option{
			{"listen", "ADDR", ":8080", asAddress(&o.listen),
				"where to serve; 127.0.0.1:8080 keeps it to this machine. PORT also sets it"},
			{"public-url", "URL", "", asText(&o.hub.PublicURL),
				"the address that people use, for invites; a path in it sets --base-path"},
			{"base-path", "PATH", "/", asText(&o.hub.BasePath),
				"serve under a sub-path, such as /play"},
			{"trusted-proxies", "LIST", "", asNetworks(&o.hub.TrustedProxies),
				"whose X-Forwarded headers to believe: addresses, CIDRs, loopback, private or cloudflare"},
			{"address-header", "NAME", "", asHeaderName(&o.hub.AddressHeader),
				"where a trusted proxy gives the player's address, if not in X-Forwarded-For"},
			{"allowed-origins", "LIST", "", asList(&o.hub.AllowedOrigins),
				"other sites whose pages may use the API and sockets, or * for all"},
			{"public-rooms", "", "", asSwitch(&o.hub.PublicRooms),
				"let hosts list their rooms on the home page, for strangers to join"},
			{"picture-packs", "", "", asSwitch(&o.hub.PicturePacks),
				"let players upload pictures for tiles"},
			{"blocked-words", "FILE", "", asWordList(&o.hub.BlockedWords),
				"more words to refuse where the word filter is on, one to a line, in any language"},
			{"day-zone", "NAME", "UTC", asZone(&o.hub.DayZone),
				"the time zone in which the daily board turns, such as Asia/Shanghai"},
			{"fastest-daily", "TIME", hub.DefaultFastestDaily.String(), asDuration(&o.hub.FastestDaily, time.Millisecond),
				"a better time is taken for a program's, and left off the daily table"},
		}},
		{"HTTPS", []option{
			{"domain", "NAME", "", asDomain(&o.domain),
				"get and renew a certificate for this name, and serve HTTPS; --listen is then :443 unless set"},
			{"listen-http", "ADDR", ":80", asAddress(&o.listenHTTP),
				"with --domain, where plain HTTP is redirected and the authority's challenges are answered"},
			{"acme-ca", "URL", certificate.LetsEncrypt, asAuthority(&o.authority),
				"the directory of the authority, whose terms you accept by using it"},
		}},
		{"Keeping rooms", []option{
			{"data", "DIR", defaultDataDir(), asText(&o.data),
				"the folder that rooms are kept in"},
			{"room-ttl", "TIME", inDays(kept.RoomTTL), asDuration(&o.retention.RoomTTL, minRoomTTL),
				"how long a room is kept after its last use"},
			{"solo-ttl", "TIME", inDays(hub.DefaultSoloTTL), asDuration(&o.hub.SoloTTL, minRoomTTL),
				"the same for a room with an unfinished solo or arcade game, if that is longer"},
			{"replay-ttl", "TIME", inDays(hub.DefaultReplayTTL), asDuration(&o.hub.ReplayTTL, time.Second),
				"how long a replay is kept after its round"},
			{"redis", "URL", "", asText(&o.redis),
				"keep rooms in Redis instead, shared with other instances"},
			{"redis-prefix", "TEXT", "lianlian:", asText(&o.redisPrefix),
				"what every key and channel in Redis begins with"},
			{"drain", "TIME", "2s", asDuration(&o.drain, 0),
				"with --redis, how long readyz fails before a stop moves the players"},
		}},
		{"Limits", []option{
			{"max-stored", "SIZE", "", asSize(&o.retention.MaxBytes),
				"what rooms and replays may take: 2GB unless set, or 256MB with --redis"},
			{"max-rooms", "N", fmt.Sprint(kept.MaxRooms), asCount(&o.retention.MaxRooms),
				"rooms kept, whether in use or idle"},
			{"max-replays", "N", fmt.Sprint(hub.DefaultMaxReplays), asCount(&o.hub.MaxReplays),
				"replays kept; past it, whoever has the most loses their oldest"},
			{"max-sockets", "N", fmt.Sprint(hub.DefaultMaxSockets), asCount(&o.hub.MaxSockets),
				"players' connections to this instance"},
			{"max-sockets-per-address", "N", fmt.Sprint(hub.DefaultMaxSocketsPerAddress), asCount(&o.hub.MaxSocketsPerAddress),
				"those from one address; raise it for a whole school"},
			{"no-rate-limits", "", "", asSwitch(&o.hub.NoRateLimits),
				"lift the rate and per-address limits, for load tests; the others stay"},
		}},
		{"Watching it", []option{
			{"admin-token", "TEXT", "", asText(&o.hub.AdminToken),
				"turn /admin on, with this password of 16 or more characters; best set in the environment"},
			{"log-format", "FORMAT", "text", asChoice(&o.logFormat, "text", "json"),
				"text or json, on standard error"},
			{"log-level", "LEVEL", "info", asLevel(&o.logLevel),
				"debug, info, warn or error; only debug has a line for each room and socket"},
			{"metrics", "ADDR", "", asPrivateAddress(&o.metrics),
				"serve /metrics and /debug/pprof/ here, such as 127.0.0.1:9090; keep it private"},
		}},
		{"Working on it", []option{
			{"client-dir", "DIR", "", asText(&o.hub.ClientDir),
				"serve the client from this folder, bundled again for each page; not for a public server"},
		}},
	}
}

func inDays(d time.Duration) string { return fmt.Sprint(d.Hours()/24, "d") }

func (f option) variable() string {
	return "LIANLIAN_" + strings.ToUpper(strings.ReplaceAll(f.name, "-", "_"))
}

// unknownVariables returns the names in an environment that look like settings, and aren't.
func (o *options) unknownVariables(environment []string) (unknown []string) {
	known := map[string]bool{}
	for _, s := range o.sections() {
		for _, f := range s.flags {
			known[f.variable()] = true
		}
	}
	for _, entry := range environment {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "LIANLIAN_") && !known[name] {
			unknown = append(unknown, name)
		}
	}
	return unknown
}

// parseOptions reads the environment and the arguments, which win. It also
// returns the arguments that are no flags.
func parseOptions(args []string, getenv func(string) string) (o options, words []string, err error) {
	type setting struct{ source, text string }
	var (
		all   []option
		given = map[string]setting{}
		flags = flag.NewFlagSet("lianlian", flag.ContinueOnError)
	)
	fromEnvironment := func(name, variable string) {
		// An environment file saved on Windows leaves a carriage return.
		if text := strings.TrimSpace(getenv(variable)); text != "" {
			given[name] = setting{variable, text}
		}
	}
	for _, s := range o.sections() {
		all = append(all, s.flags...)
	}
	fromEnvironment("listen", "PORT")
	for _, f := range all {
		fromEnvironment(f.name, f.variable())
		note := func(text string) error { given[f.name] = setting{"--" + f.name, text}; return nil }
		if f.argument == "" {
			flags.BoolFunc(f.name, "", note)
		} else {
			flags.Func(f.name, "", note)
		}
	}
	flags.Func("port", "", func(string) error { return errors.New("the port goes in --listen, as in --listen :8080") })
	version := flags.Bool("version", false, "")
	if words, err = parseAmongWords(flags, args); err != nil {
		return o, nil, err
	} else if *version {
		return o, nil, errVersion
	}

	for _, f := range all {
		chosen, ok := given[f.name]
		if !ok {
			chosen = setting{"--" + f.name, f.byDefault}
		}
		if problem := f.set(chosen.text); problem != nil {
			err = errors.Join(err, fmt.Errorf("%s can't be %q: %w", chosen.source, chosen.text, problem))
		}
	}
	if _, chosen := given["listen"]; o.domain != "" && !chosen {
		o.listen = ":443"
	}
	return o, words, err
}

// parseAmongWords lets flags follow a subcommand and its file.
func parseAmongWords(flags *flag.FlagSet, args []string) (words []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return words, err
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
}

func (o options) logger(w io.Writer) *slog.Logger {
	how := &slog.HandlerOptions{Level: o.logLevel}
	if o.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, how))
	}
	return slog.New(slog.NewTextHandler(w, how))
}
