package roomtest

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
)

// Parse returns the value of some JSON.
func Parse(t *testing.T, text []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// SameJSON ignores the order of an object's members.
func SameJSON(t *testing.T, got, want []byte) bool {
	t.Helper()
	return reflect.DeepEqual(Parse(t, got), Parse(t, want))
}

// Includes compares two JSON values, of which the first may have more fields.
func Includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for key := range want {
			ok = ok && Includes(got[key], want[key])
		}
		return ok
	case []any:
		got, _ := got.([]any)
		return slices.EqualFunc(got, want, Includes)
	}
	return got == want
}
