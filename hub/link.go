package hub

// A chat app takes whatever follows a link, up to the next space, for part of it. These
// functions find the link in such an address.

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

var (
	// ownPath matches the start of a path that is a page's.
	ownPath = regexp.MustCompile(`^(r/[[:alnum:]]{6}(/screen)?|(club|daily)/[[:alnum:]]{6}|(replay|beat|pack|map)/[0-9a-f]{16}|pack/(sums|times|words|pinyin)|daily|solo|arcade)`)

	slashedInvite = regexp.MustCompile(`^r/[[:alnum:]]{6}/$`)

	// longCode is one character too many: a slip in typing the code, and no word.
	longCode = regexp.MustCompile(`^r/[[:alnum:]]{7}([^[:alnum:]]|$)`)

	// otherPath could be meant as an address, as /dialy and /.well-known are.
	otherPath = regexp.MustCompile(`^(/|[.~-]?[[:alnum:]]|_+[[:alnum:]])`)

	// ownPlayer is the id of a person or a bot.
	ownPlayer = regexp.MustCompile(`^(p[\w-]{16}|b\d+)`)

	// ownEscapes is all that a browser's URLSearchParams writes.
	ownEscapes = regexp.MustCompile(`^([\w*.+-]|%[[:xdigit:]]{2})*`)
)

// linkIn returns the link that an address begins with, if something is stuck to its end.
func (s site) linkIn(address *url.URL) (link string, stuck bool) {
	path, ours := s.pathIn(address.Path)
	if !ours {
		return "", false
	}
	clean := url.URL{Path: path, RawQuery: queryIn(address.RawQuery)}
	return clean.String(), clean.Path != address.Path || clean.RawQuery != address.RawQuery
}

func (s site) pathIn(path string) (_ string, ours bool) {
	rest, under := strings.CutPrefix(path, strings.TrimSuffix(s.base, "/"))
	rest, slash := strings.CutPrefix(rest, "/")
	page := ownPath.FindString(rest)
	switch {
	case !under, longCode.MatchString(rest):
		return "", false
	case page == "" || !slash:
		return s.base, !otherPath.MatchString(rest)
	case slashedInvite.MatchString(rest):
		return path, true // an invite is served with a final slash too
	}
	return s.base + page, true
}

// queryIn cuts off the text that a chat app has joined to a link, which can only be in its last parameter.
func queryIn(query string) string {
	start := strings.LastIndex(query, "&") + 1
	key, value, _ := strings.Cut(query[start:], "=")
	switch {
	case key == "player" && ownPlayer.MatchString(value):
		return query[:start] + "player=" + ownPlayer.FindString(value)
	case key == "name":
		return query[:start] + "name=" + nameIn(value)
	}
	return query
}

// nameIn cuts an escaped name where a sentence takes over. A name can be any text, so a
// word or an emoji that follows it directly stays.
func nameIn(escaped string) string {
	escaped = ownEscapes.FindString(escaped)
	name, _ := url.QueryUnescape(escaped) // ownEscapes passes only what can be
	if end := strings.IndexFunc(name, endsName); end >= 0 {
		escaped = url.QueryEscape(name[:end])
	}
	return strings.TrimRight(escaped, ".")
}

func endsName(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Terminal_Punctuation, unicode.Ps, unicode.Pe) ||
		strings.ContainsRune("…”»～", r)
}
