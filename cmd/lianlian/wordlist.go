package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxWordListBytes is many times any published list. Each line of chat is compared with all of it.
const maxWordListBytes = 256 << 10

// readWordList returns a file's words and phrases, which stand on lines or in cells of their own.
func readWordList(path string) (words []string, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxWordListBytes {
		return nil, fmt.Errorf("it is larger than %d KB", maxWordListBytes>>10)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.String(encodings.BOMOverride(transform.Nop), string(data))
	if err != nil || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return nil, errors.New("it is not UTF-8 or UTF-16 text; save it as plain text in UTF-8")
	}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		for entry := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(",;\t，；、", r) }) {
			if entry = strings.TrimFunc(entry, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }); entry != "" {
				words = append(words, entry)
			}
		}
	}
	return words, nil
}
