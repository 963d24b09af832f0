package hub

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"lianlian/hub/internal/quota"
	"lianlian/room/store"
)

// The defaults of [Config]'s limits.
const (
	DefaultMaxSockets           = 20_000
	DefaultMaxSocketsPerAddress = quota.DefaultSockets
	DefaultMaxReplays           = 100_000
	DefaultReplayTTL            = 30 * 24 * time.Hour
	DefaultFastestDaily         = 15 * time.Second // 112 taps, at more than seven a second
	DefaultSoloTTL              = 30 * 24 * time.Hour
)

// Config is how a hub is set up. Only Store is required.
type Config struct {
	Store   store.Store
	Logger  *slog.Logger
	Metrics prometheus.Registerer

	// BasePath is the sub-path to serve under, such as "/play". It defaults to
	// that of PublicURL.
	BasePath string

	// PublicURL is the address that people use, such as "https://example.com/play".
	// Without it, an invite has the address that its page was opened at.
	PublicURL string

	// AllowedOrigins are other sites whose pages may use the API and the sockets,
	// such as "https://example.org". "*" allows all.
	AllowedOrigins []string

	// TrustedProxies are the peers whose X-Forwarded headers are believed.
	TrustedProxies []netip.Prefix

	// AddressHeader is where they give the client's address, if not in X-Forwarded-For.
	AddressHeader string

	// HomeAddress returns where others on this machine's network reach the hub,
	// if they can. An invite made on localhost uses it.
	HomeAddress func() (netip.AddrPort, bool)

	// Certificate returns when the server's own certificate expires, if it has one. The
	// admin page shows that.
	Certificate func() (expires time.Time, ok bool)

	// AdminToken turns the admin page on, and is its password. The Store must then be a [store.Editor].
	AdminToken string

	// Version is the program's, for the admin page to show.
	Version string

	// PublicRooms lets hosts list their rooms on the home page.
	PublicRooms bool

	// PicturePacks lets players upload pictures for tiles.
	PicturePacks bool

	// BlockedWords are refused wherever the word filter is on, besides rude English.
	BlockedWords []string

	// DayZone is where the daily board turns at midnight. It defaults to UTC.
	DayZone *time.Location

	// FastestDaily is the best time that the daily table believes.
	FastestDaily time.Duration

	// SoloTTL is how long an unfinished solo game is kept, whatever the store's own
	// period, and ReplayTTL how long a replay is.
	SoloTTL, ReplayTTL time.Duration

	MaxReplays           int
	MaxSockets           int
	MaxSocketsPerAddress int

	// NoRateLimits lifts the limits on how often, and those on each address. The store keeps its ceiling.
	NoRateLimits bool

	// ClientDir is for working on the client: a folder to serve in place of the embedded
	// one. It is bundled again for each page, which costs too much for a public server.
	ClientDir string
}

func (c Config) withDefaults() Config {
	c.Logger = cmp.Or(c.Logger, slog.Default())
	c.DayZone = cmp.Or(c.DayZone, time.UTC)
	c.FastestDaily = cmp.Or(c.FastestDaily, DefaultFastestDaily)
	c.SoloTTL = cmp.Or(c.SoloTTL, DefaultSoloTTL)
	c.ReplayTTL = cmp.Or(c.ReplayTTL, DefaultReplayTTL)
	c.MaxReplays = cmp.Or(c.MaxReplays, DefaultMaxReplays)
	c.MaxSockets = cmp.Or(c.MaxSockets, DefaultMaxSockets)
	c.MaxSocketsPerAddress = cmp.Or(c.MaxSocketsPerAddress, DefaultMaxSocketsPerAddress)
	return c
}

// A site is where a hub is served, and to whose pages.
type site struct {
	base    string   // begins and ends with a slash
	public  *url.URL // a scheme and a host; nil if not known
	origins []string // as browsers write them
}

func newSite(c Config) (s site, err error) {
	if s.base, err = cleanBase(c.BasePath); err != nil {
		return s, err
	}
	if c.PublicURL != "" {
		if err := s.setPublic(c.PublicURL); err != nil {
			return s, err
		}
	}
	for _, allowed := range c.AllowedOrigins {
		if origin, ok := parseOrigin(allowed); ok && !strings.Contains(allowed, "*") {
			allowed = origin.String()
		} else if allowed != "*" {
			return s, fmt.Errorf("the allowed origin %q must be a scheme and a host, as in https://example.org, or *", allowed)
		}
		s.origins = append(s.origins, allowed)
	}
	return s, nil
}

func (s *site) setPublic(publicURL string) error {
	origin, ok := parseOrigin(publicURL)
	if !ok {
		return fmt.Errorf("the public URL %q must be a scheme and a host, as in https://example.com", publicURL)
	}
	whole, _ := url.Parse(publicURL) // parseOrigin has parsed it
	base, err := cleanBase(whole.Path)
	switch {
	case err != nil:
		return err
	case s.base == "/":
		s.base = base
	case base != "/" && base != s.base:
		return fmt.Errorf("the public URL is under %s, but the base path is %s; a proxy must pass the path on as it is", base, s.base)
	}
	s.public, s.origins = origin, append(s.origins, origin.String())
	return nil
}

var plainPath = regexp.MustCompile(`^[\w./~-]*$`)

func cleanBase(basePath string) (string, error) {
	if !plainPath.MatchString(basePath) {
		return "", fmt.Errorf("the base path %q may hold only letters, digits and / . _ ~ -, as in /play", basePath)
	}
	return strings.TrimSuffix(path.Clean("/"+basePath), "/") + "/", nil
}
