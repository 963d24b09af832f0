package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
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

	// namespace marks the paths that are in the source, and not on this machine's disk.
	namespace = "client"

	// onDemand marks those that are named by an import().
	onDemand = "on-demand"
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

	// Imports are the chunks that Script can't run without. A page that didn't
	// name them would learn of them a round trip later.
	Imports []string
}

// compile returns the scripts, the stylesheet and their source maps, by name.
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
	options.Splitting, options.Sourcemap, options.Metafile = true, api.SourceMapLinked, true
	game := api.Build(options)

	if failures := slices.Concat(boot.Errors, admin.Errors, languages.Errors, game.Errors); len(failures) > 0 {
		messages := api.FormatMessages(failures, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, entry{}, errors.New(strings.TrimSpace(strings.Join(messages, "")))
	}
	contents := map[string][]byte{}
	for _, file := range slices.Concat(boot.OutputFiles, admin.OutputFiles, languages.OutputFiles, game.OutputFiles) {
		contents[filepath.ToSlash(strings.TrimPrefix(file.Path, root))] = file.Contents
	}
	start, err := entryIn(game.Metafile)
	// The main stylesheet has the rules of what is loaded on demand too.
	for _, file := range game.OutputFiles {
		if name := filepath.Base(file.Path); strings.Contains(name, ".css") && !strings.HasPrefix(name, start.Style) {
			delete(contents, name)
		}
	}
	return contents, start, err
}

// readFrom has esbuild read the source, where it would read the disk.
func readFrom(source fs.FS) api.Plugin {
	loaders := map[string]api.Loader{".js": api.LoaderJS, ".json": api.LoaderJSON, ".css": api.LoaderCSS, ".svg": api.LoaderText}

	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind == api.ResolveCSSURLToken {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		resolved := api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: namespace}
		if args.Kind == api.ResolveJSDynamicImport {
			resolved.Namespace = onDemand
		}
		return resolved, nil
	}
	// esbuild makes a file for each set of entry points that share some code. If every page that is
	// loaded on demand shares all of the main script, that stays one file.
	wrap := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		up := strings.Repeat("../", strings.Count(args.Path, "/"))
		wrapper := fmt.Sprintf("import %q; export * from %q", up+mainName, path.Base(args.Path))
		return api.OnLoadResult{Contents: &wrapper}, nil
	}
	load := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		loader, known := loaders[path.Ext(args.Path)]
		if !known {
			return api.OnLoadResult{}, fmt.Errorf("%s is not a kind of file that can be imported", args.Path)
		}
		content, err := fs.ReadFile(source, args.Path)
		// For import(`./${name}.js`), esbuild lists a real folder without asking a plugin.
		// With none to list, such an import is an error.
		return api.OnLoadResult{Contents: new(string(content)), Loader: loader, ResolveDir: os.DevNull}, err
	}
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".*", Namespace: onDemand}, wrap)
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, load)
	}}
}

// entryIn reads esbuild's account of a build.
func entryIn(metafile string) (entry, error) {
	var built struct {
		Outputs map[string]struct {
			EntryPoint, CSSBundle string
			Imports               []struct{ Path, Kind string }
		}
	}
	if err := json.Unmarshal([]byte(metafile), &built); err != nil {
		return entry{}, err
	}
	var start entry
	for name, output := range built.Outputs {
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
	return start, nil
}
