package web

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	// namespace marks the paths that are in the source, and not on this machine's disk.
	namespace = "client"

	// onDemand marks those that are named by an import().
	onDemand = "on-demand"
)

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

var withoutOnDemand = api.Plugin{Name: "without-on-demand", Setup: func(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{External: args.Kind == api.ResolveJSDynamicImport}, nil
	})
}}

// withoutStylesOf reads the stylesheets of an earlier build as empty.
func withoutStylesOf(earlier account) api.Plugin {
	return api.Plugin{Name: "without-styles", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.css$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			if _, found := earlier.Inputs[namespace+":"+args.Path]; found {
				return api.OnLoadResult{Contents: new(""), Loader: api.LoaderCSS}, nil
			}
			return api.OnLoadResult{}, nil
		})
	}}
}
