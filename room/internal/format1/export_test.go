package format1

var (
	AsText      = asText
	Marshal     = marshal
	PackBytes   = packBytes[string]
	PackInts    = packInts[int]
	PackMatched = packMatched
)

// PartsOf splits an entry into each event's type, its seq and time, and its fact.
func PartsOf(entry []byte) (parts [][]byte) {
	for u := (unpacker{data: entry}); u.more(); {
		parts = append(parts, u.bytes(), packInts(nil, u.int64(), u.int64()), u.bytes())
	}
	return parts
}
