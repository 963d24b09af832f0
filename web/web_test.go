package web_test

import (
	"encoding/json"
	"html/template"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lianlian/web"
)

// source is a small client, with any of its files replaced by name and text.
func source(changes ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for file := range slices.Chunk(append([]string{
		"index.html", `[[.Style]] [[.Script]] [[range .Imports]][[.]] [[end]]`,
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

// bundle returns the files, and those that the page links: the stylesheet, and then the scripts.
func bundle(t *testing.T, changes ...string) (files fs.FS, linked []string) {
	t.Helper()
	files, err := web.Bundle(source(changes...))
	if err != nil {
		t.Fatal(err)
	}
	return files, strings.Fields(read(t, files, "index.html"))
}

func read(t *testing.T, files fs.FS, names ...string) string {
	t.Helper()
	var all []byte
	for _, name := range names {
		content, err := fs.ReadFile(files, name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, content...)
	}
	return string(all)
}

func TestThePageLinksAllThatTheGameStartsWith(t *testing.T) {
	files, linked := bundle(t)
	scripts := read(t, files, linked[1:]...)
	for text, want := range map[string]bool{`"lobby"`: true, `"said"`: true, `<svg id="icon"/>`: true, "seldom": false, "a comment": false} {
		if strings.Contains(scripts, text) != want {
			t.Errorf("whether the scripts hold %s should be %v:\n%s", text, want, scripts)
		}
	}
	if rare := regexp.MustCompile(`rare-\w+\.js`).FindString(scripts); !strings.Contains(read(t, files, rare), "seldom") {
		t.Errorf("%s is not the rare script", rare)
	}
	if style := read(t, files, linked[0]); !regexp.MustCompile(`^\.base\{.*\.lobby\{.*data:image`).MatchString(style) {
		t.Errorf("the stylesheets are not one, in the order of their imports: %s", style)
	}
}

func TestWhatIsLoadedOnDemandSplitsNothingElse(t *testing.T) {
	files, linked := bundle(t,
		"main.js", `import "./base.css"; import "./say.js"; import "./lobby/lobby.js"; onclick = () => [import("./rare.js"), import("./lobby/rarer.js")]`,
		"index.html", `[[.Style]] [[.Script]] [[range .Imports]][[.]] [[end]] [[.LateStyle]]`,
		"lobby/rarer.js", `import "./rarer.css"; import { greet } from "./lobby.js"; greet()`,
		"lobby/rarer.css", `.rarer { color: red }`)
	sheets, _ := fs.Glob(files, "*.css")
	if len(linked) != 4 || len(sheets) != 2 {
		t.Fatalf("the page links %v, and the stylesheets are %v", linked, sheets)
	}
	if first, late := read(t, files, linked[0]), read(t, files, linked[3]); strings.Contains(first, ".rarer") || !strings.HasPrefix(late, ".rarer{") {
		t.Errorf("the first stylesheet is %s, and the late one %s", first, late)
	}
}

func TestASourceMapLeadsBackToTheSource(t *testing.T) {
	files, linked := bundle(t)
	_, name, _ := strings.Cut(read(t, files, linked[len(linked)-1]), "//# sourceMappingURL=")
	var sourceMap struct{ Sources, SourcesContent []string }
	if err := json.Unmarshal([]byte(read(t, files, strings.TrimSpace(name))), &sourceMap); err != nil {
		t.Fatal(err)
	}
	at := slices.Index(sourceMap.Sources, "client:main.js")
	if at < 0 || !strings.Contains(sourceMap.SourcesContent[at], "// a comment") {
		t.Errorf("the map is %+v", sourceMap)
	}
}

func TestSyntaxIsThatOfOldBrowsers(t *testing.T) {
	files, linked := bundle(t,
		"main.js", `import "./base.css"; window.A = class { static { console.log(this) } }`,
		"base.css", `a { b { color: red } }`)
	if got := read(t, files, linked...); strings.Contains(got, "static") || !strings.HasPrefix(got, "a b{") {
		t.Errorf("a static block or a nested rule is left in %s", got)
	}
}

func TestAFaultInTheSourceIsNamed(t *testing.T) {
	for _, test := range []struct{ name, file, text, want string }{
		{"bad syntax", "say.js", "\nexport const = 1", "say.js:2:13"},
		{"a missing file", "main.js", `import "./typo.js"`, "typo.js: file does not exist"},
		{"a missing export", "say.js", `export const tell = 1`, `for import "say"`},
		{"a file of another kind", "main.js", `import "./index.html"`, "index.html is not a kind of file"},
		{"a computed import", "main.js", "import(`./${name}.go`)", "Could not resolve"},
		{"a bad template", "index.html", "[[", "index.html:1"},
	} {
		if _, err := web.Bundle(source(test.file, test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
}

func TestAnotherServerCanServeTheClient(t *testing.T) {
	var page strings.Builder
	if err := template.Must(template.ParseFS(web.Files(), "index.html")).Execute(&page, struct {
		Base, Assets, Title, Description, URL, Image string
		PublicRooms                                  bool
		ReplayDays                                   int
	}{Base: "/", Assets: "/files/"}); err != nil {
		t.Fatal(err)
	}
	var linked []string
	for _, link := range regexp.MustCompile(`(?:href|src)="/files/([^"]*)"`).FindAllStringSubmatch(page.String(), -1) {
		linked = append(linked, link[1])
	}
	if got := read(t, web.Files(), linked...); !strings.Contains(got, "new WebSocket") {
		t.Errorf("the game is not among %v", linked)
	}
}
