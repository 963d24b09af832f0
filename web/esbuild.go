package web

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	mainName = "main.js"

	// adminName starts the admin page, which a client needn't have.
	adminName = "admin/main.js"
)

// oldestBrowsers are those whose syntax the bundle keeps to.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "15"},
	{Name: api.EngineIOS, Version: "15"},
	{Name: api.EngineChrome, Version: "87"},
}

// An entry is the files that start the game.
type entry struct {
	Script, Style string

	// LateStyle has the rules of what is loaded on demand, if it has any.
	LateStyle string

	// Imports are the chunks that Script can't run without. A page that didn't
	// name them would learn of them a round trip later.
	Imports []string
}

// compile returns the scripts, the stylesheets and their source maps, by name.
func compile(source fs.FS) (map[string][]byte, entry, error) {
	root, err := filepath.Abs("/") // nothing is written there, but esbuild's paths are absolute
	if err != nil {
		return nil, entry{}, err
	}
	options := api.BuildOptions{
		AbsWorkingDir: root, Outdir: root,
		Plugins: []api.Plugin{readFrom(source)},
		Bundle:  true, Format: api.FormatESModule, Engines: oldestBrowsers, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	}

	// boot.js is built apart, so that it shares no chunk and has the name that every version's page knows.
	options.EntryPoints, options.EntryNames = []string{"boot.js"}, "js/boot"
	boot := api.Build(options)

	// So is the admin page, or the game would be split into more files to share code with it.
	var admin api.BuildResult
	if _, err := fs.Stat(source, adminName); err == nil {
		options.EntryPoints, options.EntryNames = []string{adminName}, "admin"
		admin = api.Build(options)
	}

	// A player needs one language, which the client asks for by name.
	options.EntryPoints, _ = fs.Glob(source, "languages/*.js") // it fails only for a bad pattern
	options.EntryPoints = slices.DeleteFunc(options.EntryPoints, func(name string) bool { return name == "languages/list.js" })
	options.EntryNames = "languages/[name]"
	languages := api.Build(options)

	options.EntryPoints, options.EntryNames = []string{mainName}, "[name]-[hash]"
	options.Sourcemap, options.Metafile = api.SourceMapLinked, true

	// esbuild would put every rule in one stylesheet. So the game is built without what is loaded
	// on demand, for its stylesheet alone, and then whole but for the rules that are in that one.
	options.Plugins = []api.Plugin{withoutOnDemand, readFrom(source)}
	first := api.Build(options)
	styled := accountOf(first)
	options.Plugins, options.Splitting = []api.Plugin{withoutStylesOf(styled), readFrom(source)}, true
	game := api.Build(options)

	if failures := slices.Concat(boot.Errors, admin.Errors, languages.Errors, game.Errors); len(failures) > 0 {
		messages := api.FormatMessages(failures, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, entry{}, errors.New(strings.TrimSpace(strings.Join(messages, "")))
	}
	start := accountOf(game).entry()
	start.Style, start.LateStyle = styled.entry().Style, start.Style

	contents := map[string][]byte{}
	keep := func(files []api.OutputFile, wanted func(name string) bool) {
		for _, file := range files {
			if name := filepath.ToSlash(strings.TrimPrefix(file.Path, root)); wanted(strings.TrimSuffix(name, ".map")) {
				contents[name] = file.Contents
			}
		}
	}
	keep(slices.Concat(boot.OutputFiles, admin.OutputFiles, languages.OutputFiles), func(string) bool { return true })
	keep(first.OutputFiles, func(name string) bool { return name == start.Style })
	keep(game.OutputFiles, func(name string) bool { return name == start.LateStyle || path.Ext(name) == ".js" })
	return contents, start, nil
}

// An account is what esbuild says of a build.
type account struct {
	Inputs  map[string]struct{}
	Outputs map[string]struct {
		EntryPoint, CSSBundle string
		Imports               []struct{ Path, Kind string }
	}
}

func accountOf(build api.BuildResult) (a account) {
	_ = json.Unmarshal([]byte(build.Metafile), &a) // one that failed has none, and says why itself
	return a
}

func (a account) entry() (start entry) {
	for name, output := range a.Outputs {
		if output.EntryPoint != namespace+":"+mainName {
			continue
		}
		start.Script, start.Style = name, output.CSSBundle
		for _, chunk := range output.Imports {
			if chunk.Kind == "import-statement" {
				start.Imports = append(start.Imports, chunk.Path)
			}
		}
	}
	return start
}
