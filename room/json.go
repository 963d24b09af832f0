package room

import (
	"bytes"
	"encoding/json"
	"strconv"
)

// mustMarshal is for this package's own types, which hold nothing that JSON can't.
func mustMarshal(v any) []byte {
	b, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return b
}

func unmarshalStrictly(data []byte, v any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	if err := d.Decode(v); err != nil {
		return err
	}
	if d.InputOffset() < int64(len(data)) {
		return errLeftOver
	}
	return nil
}

// The rest writes JSON by hand, for what is sent with every claim or for every tile.
// Reflection would cost more there than all the rules.

// appendInt appends some JSON, and then a number.
func appendInt[T ~int | ~int64](b []byte, before string, n T) []byte {
	b = append(b, before...)
	if 0 <= n && n < 10 { // as most rows and columns are
		return append(b, '0'+byte(n))
	}
	return strconv.AppendInt(b, int64(n), 10)
}

// appendString appends some JSON, and then a string.
func appendString[T ~string](b []byte, before string, s T) []byte {
	b = append(b, before...)
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return append(b, mustMarshal(s)...)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

// appendFields continues an object with the fields of v, if it has any.
func appendFields(b []byte, v any) []byte {
	object := mustMarshal(v)
	if fields := object[1 : len(object)-1]; len(fields) > 0 {
		return append(append(b, ','), fields...)
	}
	return b
}

// endList ends a list in which a comma follows each item.
func endList(b []byte) []byte { return append(bytes.TrimSuffix(b, []byte{','}), ']') }
