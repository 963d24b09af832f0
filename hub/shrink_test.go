package hub

import (
	"testing"
	"testing/fstest"
)

func TestAStylesheetIsServedWithItsImports(t *testing.T) {
	files := fstest.MapFS{"css/a.css": {Data: []byte("/* A. */\na {}\n")}, "css/b.css": {Data: []byte("b {}")}}
	if got, err := shrink(files, "css/all.css", []byte("@import \"a.css\";\n@import \"b.css\";\n")); string(got) != "\na{}b{}" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := shrink(files, "css/all.css", []byte(`@import "typo.css";`)); err == nil {
		t.Error("a missing stylesheet went unnoticed")
	}
}

func TestOnlyCommentsOnTheirOwnLinesAreDropped(t *testing.T) {
	for source, want := range map[string]string{
		"/**\n * A type.\n **/\nlet a;\n  // why\n": "\nlet a;\n\n",
		"/** @type {A} */ (a).b();\n/* c */\n":      "/** @type {A} */ (a).b();\n\n",
		"go('http://x/*'); // b\nstop('*/')\n":      "go('http://x/*'); // b\nstop('*/')\n",
		"/* a */\r\nb\r\n":                          "\nb\r\n",
	} {
		if got := string(withoutComments([]byte(source))); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestOnlySpaceThatMeansNothingIsDropped(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"casts.js", "if (a) {\n  f(/** @type {{x: X}} */ (a), /** @type {B} */ (b));\n}", "if(a){f((a),(b))}"},
		{"words.js", "const a = typeof b in c ? d - -e : f + +g;\n", "const a=typeof b in c?d - -e:f + +g;"},
		{"last-comma.js", "f(\n  { a: [b, ,], },\n);\n", "f({a:[b,,]});"},
		{"string.js", `f("a, \" (b) // c", d);`, `f("a, \" (b) // c",d);`},
		{"single-quotes.js", "f('a, \" b', c);\ng( );", "f('a, \" b', c);\ng();"},
		{"template.js", "a = `b, ${`c, d`} `;\ng( );", "a=`b, ${`c, d`} `;\ng();"},
		{"plain-template.js", "f(`a, ${b.c} (d) =>`, e + 1);", "f(`a, ${b.c} (d) =>`,e+1);"},
		{"arrow.js", "f((a) => a, async (b) => b, (c, d) => c);", "f(a=>a,async(b)=>b,(c,d)=>c);"},
		{"loop.js", "for (;;) {\n  a();\n}", "for(;;){a()}"},
		{"pattern.js", "a = /\" , /;\ng( );", "a=/\" , /;\ng();"},
		{"comment.js", "a(); // b\n  c();", "a();// b\n  c();"},
		{"selectors.css", "a :is(b, c) d,\ne {\n  top: calc(1px + 2em);\n}\n", "a :is(b,c) d,e{top:calc(1px + 2em)}"},
		{"string.css", `a { content: ", : "; }`, `a{content:", : "}`},
		{"comment.svg", "<svg>\n  <!-- Why. -->\n  <g/>\n</svg>", "<svg>\n\n<g/>\n</svg>"},
		{"page.html", "<p>\n  a, b", "<p>\n  a, b"},
	} {
		if got, err := shrink(nil, test.name, []byte(test.source)); string(got) != test.want || err != nil {
			t.Errorf("%s became %q, %v; want %q", test.name, got, err, test.want)
		}
	}
}
