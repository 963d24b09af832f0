package hub

import "testing"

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
