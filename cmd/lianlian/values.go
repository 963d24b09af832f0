package main

// Each function here makes a reader for one kind of flag value.

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // since the container has no zone database
	"unicode"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/net/idna"

	"lianlian/internal/cloudflare"
)

func asText(into *string) func(string) error {
	return func(text string) error { *into = text; return nil }
}

func asList(into *[]string) func(string) error {
	return func(text string) error { *into = splitList(text); return nil }
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func asWordList(into *[]string) func(string) error {
	return func(path string) (err error) {
		if path != "" {
			*into, err = readWordList(path)
		}
		return err
	}
}

// asZone refuses "Local", which would differ from one instance's machine to another's.
func asZone(into **time.Location) func(string) error {
	return func(name string) (err error) {
		if *into, err = time.LoadLocation(name); err != nil || name == "Local" {
			return errors.New("it must be the name of a time zone, as in Asia/Shanghai or America/Los_Angeles")
		}
		return nil
	}
}

func asChoice(into *string, choices ...string) func(string) error {
	return func(text string) error {
		if *into = strings.ToLower(text); !slices.Contains(choices, *into) {
			return errors.New("it must be " + strings.Join(choices, " or "))
		}
		return nil
	}
}

func asSwitch(into *bool) func(string) error {
	return func(text string) error {
		text = strings.ToLower(text)
		*into = slices.Contains([]string{"true", "1", "yes", "on"}, text)
		if !*into && !slices.Contains([]string{"false", "0", "no", "off", ""}, text) {
			return errors.New("it must be true or false")
		}
		return nil
	}
}

func asCount(into *int) func(string) error {
	return func(text string) (err error) {
		if *into, err = strconv.Atoi(text); err != nil || *into < 1 || *into > 100_000_000 {
			return errors.New("it must be a whole number from 1 to 100000000")
		}
		return nil
	}
}

// asSize may be empty. A megabyte is 1024 KB, as it is to Redis.
func asSize(into *int64) func(string) error {
	return func(text string) error {
		if text == "" {
			return nil
		}
		for unit, bytes := range map[string]float64{"KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30, "TB": 1 << 40} {
			number, has := strings.CutSuffix(strings.ToUpper(text), unit)
			if n, err := strconv.ParseFloat(strings.TrimSpace(number), 64); has && err == nil && n*bytes >= 1<<16 && n*bytes <= 1<<50 {
				*into = int64(n * bytes)
				return nil
			}
		}
		return errors.New("it must be a size such as 500MB or 2GB, and at least 64KB")
	}
}

func asLevel(into *slog.Level) func(string) error {
	return func(text string) error {
		if into.UnmarshalText([]byte(text)) != nil {
			return errors.New("it must be debug, info, warn or error")
		}
		return nil
	}
}

// maxDays is about 137 years, which leaves space to add to it.
const maxDays = 50_000

var someDays = regexp.MustCompile(`[\d.]+d`)

// asDuration takes days as well as Go's own units, as in 7d12h.
func asDuration(into *time.Duration, least time.Duration) func(string) error {
	return func(text string) (err error) {
		*into, err = time.ParseDuration(someDays.ReplaceAllStringFunc(text, func(part string) string {
			days, err := strconv.ParseFloat(strings.TrimSuffix(part, "d"), 64)
			if err != nil {
				return part
			}
			return fmt.Sprintf("%fs", min(days, maxDays)*24*60*60)
		}))
		if err != nil || *into < least {
			return fmt.Errorf("it must be a time such as 30s, 12h or 7d, and at least %v", least)
		}
		return nil
	}
}

func asAddress(into *string) func(string) error { return addressOn(into, "") }

// asPrivateAddress may be empty, and keeps a bare port to this machine.
func asPrivateAddress(into *string) func(string) error {
	return func(text string) error {
		if text == "" {
			return nil
		}
		return addressOn(into, "127.0.0.1")(text)
	}
}

func addressOn(into *string, hostOfBarePort string) func(string) error {
	return func(text string) error {
		if *into = text; !strings.Contains(text, ":") {
			*into = net.JoinHostPort(hostOfBarePort, text)
		}
		_, port, _ := net.SplitHostPort(*into)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return errors.New("it must be a port, or a host and port such as 127.0.0.1:8080")
		}
		return nil
	}
}

// asDomain may be empty. It gives the name as DNS has it.
func asDomain(into *string) func(string) error {
	return func(text string) (err error) {
		if text == "" {
			return nil
		}
		names := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true))
		*into, err = names.ToASCII(strings.TrimSuffix(text, "."))
		if err != nil || !strings.Contains(*into, ".") || net.ParseIP(*into) != nil {
			return errors.New("it must be one name that points at this server, such as play.example.com, with no https://, port or path")
		}
		return nil
	}
}

func asAuthority(into *string) func(string) error {
	return func(text string) error {
		if u, err := url.Parse(text); err != nil || u.Scheme != "https" || u.Host == "" {
			return errors.New("it must be the https:// URL of an ACME directory")
		}
		*into = text
		return nil
	}
}

// asHeaderName may be empty.
func asHeaderName(into *string) func(string) error {
	return func(text string) error {
		if *into = text; text != "" && !httpguts.ValidHeaderFieldName(text) {
			return errors.New("it must be the name of one header, such as X-Real-IP")
		}
		return nil
	}
}

var namedNetworks = map[string]string{
	"loopback":   "127.0.0.0/8 ::1",
	"localhost":  "loopback",
	"private":    "loopback 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7",
	"cloudflare": cloudflare.Networks,
}

func asNetworks(into *[]netip.Prefix) func(string) error {
	return func(text string) error {
		for _, item := range splitList(text) {
			if members, named := namedNetworks[item]; named {
				_ = asNetworks(into)(members) // those are all valid
				continue
			}
			network, err := netip.ParsePrefix(item)
			if address, notBare := netip.ParseAddr(item); notBare == nil {
				network, err = address.Unmap().Prefix(address.Unmap().BitLen())
			}
			if err != nil {
				return fmt.Errorf("%s is not an address, a network such as 10.0.0.0/8, loopback, private or cloudflare", item)
			}
			*into = append(*into, network)
		}
		return nil
	}
}
