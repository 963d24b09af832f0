package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAWordListIsReadAsPeopleSaveIt(t *testing.T) {
	const both = `["笨蛋" "bad word"]`
	for name, test := range map[string]struct{ text, want string }{
		"plain":              {"笨蛋\nbad word\n", both},
		"from Windows":       {"\ufeff笨蛋\r\n\r\n bad word \r\n", both},
		"with comments":      {"# insults\n笨蛋 # mild\rbad word", both},
		"from a spreadsheet": {"\"笨蛋\",\"bad word\",,\n", both},
		"in a row":           {"笨蛋、bad word；", both},
		"in UTF-16":          {"\xff\xfe\x28\x7b\xcb\x86\n\x00", `["笨蛋"]`},
		"in GBK":             {"\xb1\xbf\xb5\xb0", "save it as plain text in UTF-8"},
		"too large":          {strings.Repeat("word\n", 60_000), "larger than 256 KB"},
	} {
		path := filepath.Join(t.TempDir(), "words.txt")
		if err := os.WriteFile(path, []byte(test.text), 0o600); err != nil {
			t.Fatal(err)
		}
		o, _, err := parseOptions([]string{"--blocked-words", path}, environment(""))
		if got := fmt.Sprintf("%q %v", o.hub.BlockedWords, err); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
