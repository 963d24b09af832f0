package engine

import (
	"errors"
	"fmt"
	"os"
)

// A Fault is a mistake in a board that somebody wrote. Its cause and values are
// all that it takes to word it in another language.
type Fault struct {
	Cause   string // fixed by the protocol
	Wording string // in English, with $name for each value
	Values  Values
}

// Values are the numbers and scraps of text in a [Fault], by name.
type Values = map[string]any

func (f *Fault) Error() string {
	return os.Expand(f.Wording, func(name string) string { return fmt.Sprintf("%#v", f.Values[name]) })
}

// atLine says where err happened, if it did.
func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	if f, ok := errors.AsType[*Fault](err); ok {
		f.Values["line"] = line
	}
	return fmt.Errorf("line %d: %w", line, err)
}
