package assets_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lianlian/hub/internal/assets"
)

// source is a small client, with any of its files replaced by name and text.
func source(changes ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for file := range slices.Chunk(append([]string{
		"index.html", `<title>{{.}}</title>`,
		"app.webmanifest", `{}`,
		"art/icon.svg", `<svg id="icon"/>`,
		"boot.js", `console.log("boot")`,
		"main.js", `
			import "./base.css";
			import { greet } from "./lobby/lobby.js";
			import icon from "./art/icon.svg";
			greet(icon); // a comment
			onclick = () => import("./rare.js");`,
		"base.css", `.base { color: red }`,
		"lobby/lobby.js", `
			import "./lobby.css";
			import { say } from "../say.js";
			export const greet = (icon) => say("lobby", icon);`,
		"lobby/lobby.css", `.lobby { background: url("data:image/svg+xml,%3Csvg/%3E") }`,
		"say.js", `export const say = (...words) => console.log("said", words)`,
		"rare.js", `import { say } from "./say.js"; say("seldom")`,
	}, changes...), 2) {
		files[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
	}
	return files
}

func build(t *testing.T, changes ...string) *assets.Bundle {
	t.Helper()
	b, err := assets.Build(source(changes...))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func request(b *assets.Bundle, version, name, encoding string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest("GET", "/", nil)
	r.Header.Set("Accept-Encoding", encoding)
	b.Serve(w, r, version, name)
	return w
}

func get(t *testing.T, b *assets.Bundle, name string) string {
	t.Helper()
	w := request(b, b.Version, name, "")
	if w.Code != http.StatusOK {
		t.Fatalf("%q gave %d", name, w.Code)
	}
	return w.Body.String()
}

func TestThePageNamesAllThatTheGameStartsWith(t *testing.T) {
	b := build(t)
	script := get(t, b, b.Entry.Script)
	for _, chunk := range b.Entry.Imports {
		script += get(t, b, chunk)
	}
	for text, want := range map[string]bool{`"lobby"`: true, `"said"`: true, `<svg id="icon"/>`: true, "seldom": false, "a comment": false} {
		if strings.Contains(script, text) != want {
			t.Errorf("whether the scripts hold %s should be %v:\n%s", text, want, script)
		}
	}
	if rare := regexp.MustCompile(`rare-\w+\.js`).FindString(script); !strings.Contains(get(t, b, rare), "seldom") {
		t.Errorf("%s is not the rare script", rare)
	}
	if style := get(t, b, b.Entry.Style); !regexp.MustCompile(`^\.base\{.*\.lobby\{.*data:image`).MatchString(style) {
		t.Errorf("the stylesheets are not one, in the order of their imports: %s", style)
	}
}

func TestASourceMapLeadsBackToTheSource(t *testing.T) {
	b := build(t)
	_, name, _ := strings.Cut(get(t, b, b.Entry.Script), "//# sourceMappingURL=")
	var sourceMap struct{ Sources, SourcesContent []string }
	if err := json.Unmarshal([]byte(get(t, b, strings.TrimSpace(name))), &sourceMap); err != nil {
		t.Fatal(err)
	}
	at := slices.Index(sourceMap.Sources, "client:main.js")
	if at < 0 || !strings.Contains(sourceMap.SourcesContent[at], "// a comment") {
		t.Errorf("the map is %+v", sourceMap)
	}
}

func TestSyntaxIsThatOfOldBrowsers(t *testing.T) {
	b := build(t, "main.js", `import "./base.css"; window.A = class { static { console.log(this) } }`, "base.css", `a { b { color: red } }`)
	if script, style := get(t, b, b.Entry.Script), get(t, b, b.Entry.Style); strings.Contains(script, "static") || !strings.HasPrefix(style, "a b{") {
		t.Errorf("got %s and %s", script, style)
	}
}

func TestTheVersionChangesWithAnyFile(t *testing.T) {
	version := build(t).Version
	if again := build(t).Version; again != version {
		t.Errorf("one source has the versions %s and %s", version, again)
	}
	for name, file := range source() {
		if build(t, name, string(file.Data)+"\n/* */").Version == version && name != "boot.js" {
			t.Errorf("a change to %s keeps the version", name)
		}
	}
	if build(t, "boot.js", `console.log("changed")`).Version == version {
		t.Error("a change to boot.js keeps the version")
	}
}

func TestAFileIsCompressedOnlyForThoseWhoAsk(t *testing.T) {
	picture := strings.Repeat("<svg/>", 100)
	b := build(t, "art/big.svg", picture)
	for offer, zipped := range map[string]bool{"gzip, deflate": true, "br,GZIP": true, "gzip;q=0": false, "br": false, "": false} {
		w := request(b, b.Version, "art/big.svg", offer)
		var body io.Reader = w.Body
		if (w.Header().Get("Content-Encoding") == "gzip") != zipped {
			t.Errorf("%q gave %v", offer, w.Header())
		} else if zipped {
			body, _ = gzip.NewReader(body)
		}
		if got, err := io.ReadAll(body); string(got) != picture || err != nil {
			t.Errorf("%q gave %q, %v", offer, got, err)
		}
	}
}

func TestAFaultInTheSourceIsNamed(t *testing.T) {
	for _, test := range []struct{ name, file, text, want string }{
		{"bad syntax", "say.js", "\nexport const = 1", "say.js:2:13"},
		{"a missing file", "main.js", `import "./typo.js"`, "typo.js: file does not exist"},
		{"a missing export", "say.js", `export const tell = 1`, `for import "say"`},
		{"a file of another kind", "main.js", `import "./index.html"`, "index.html is not a kind of file"},
		{"a computed import", "main.js", "import(`./${name}.go`)", "Could not resolve"},
		{"a picture of another kind", "art/photo.bmp", "", "art/photo.bmp has no known content type"},
		{"a bad template", "index.html", "{{", "index.html:1"},
	} {
		if _, err := assets.Build(source(test.file, test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
}
