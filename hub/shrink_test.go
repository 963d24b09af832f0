package hub

import (
	"testing"
	"testing/fstest"
)

func TestAStylesheetIsServedWithItsImports(t *testing.T) {
	files := fstest.MapFS{"css/a.css": {Data: []byte("/* A. */\na {}\n")}, "css/b.css": {Data: []byte("b {}")}}
	if got, err := shrink(files, "css/all.css", []byte("@import \"a.css\";\n@import \"b.css\";\n")); string(got) != "\na {}\n\nb {}\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := shrink(files, "css/all.css", []byte(`@import "typo.css";`)); err == nil {
		t.Error("a missing stylesheet went unnoticed")
	}
}

func TestOnlyCommentsOnTheirOwnLinesAreDropped(t *testing.T) {
	for source, want := range map[string]string{
		"/**\n * A type.\n **/\nlet a;\n  // why\n": "\n\n\nlet a;\n\n",
		"/** @type {A} */ (a).b();\n/* c */\n":      "/** @type {A} */ (a).b();\n\n",
		"go('http://x/*'); // b\nstop('*/')\n":      "go('http://x/*'); // b\nstop('*/')\n",
		"/* a */\r\nb\r\n":                          "\nb\r\n",
	} {
		if got := string(withoutComments([]byte(source))); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestAScriptLosesItsCastsAndIndentation(t *testing.T) {
	const source = "if (a) {\n  f(/** @type {{x: X}} */ (a), /** @type {B} */ (b));\n}"
	if got, err := shrink(nil, "a.js", []byte(source)); string(got) != "if (a) {\nf((a), (b));\n}" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
