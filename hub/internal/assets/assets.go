// Package assets turns the client's source into the files that a browser is sent, and
// serves them. It knows nothing of rooms, or of the routes that the client draws.
package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"slices"
)

// bootName is where every version's page looks for boot.js, so it can never change.
const bootName = "js/boot.js"

// A Bundle is one version of the client, ready to serve.
type Bundle struct {
	// Version is a hash of the page and all the files. It is in their URLs, so they can be
	// cached for good and two versions never mix.
	Version string

	// Entry names the files that the page links.
	Entry Entry

	// Page is index.html.
	Page *template.Template

	files map[string]File
}

// Build bundles main.js with all that it imports, and adds the files that are served as they are.
func Build(source fs.FS) (*Bundle, error) {
	contents, entry, err := bundle(source)
	if err != nil {
		return nil, err
	}
	art, _ := fs.Glob(source, "art/*") // it fails only for a bad pattern
	for _, name := range append(art, "app.webmanifest") {
		if contents[name], err = fs.ReadFile(source, name); err != nil {
			return nil, err
		}
	}
	page, err := fs.ReadFile(source, "index.html")
	if err != nil {
		return nil, err
	}

	b := &Bundle{Entry: entry, files: map[string]File{}}
	if b.Page, err = template.New("index.html").Parse(string(page)); err != nil {
		return nil, err
	}
	hash := sha256.New()
	hash.Write(page)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(contents[name]), contents[name])
		if b.files[name], err = newFile(name, contents[name]); err != nil {
			return nil, err
		}
	}
	b.Version = hex.EncodeToString(hash.Sum(nil)[:6])
	return b, nil
}

// Serve answers a page of the given version that asks for the named file.
func (b *Bundle) Serve(w http.ResponseWriter, r *http.Request, version, name string) {
	switch file, found := b.files[name]; {
	case found && version == b.Version:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		file.Serve(w, r, http.StatusOK)
	case name == bootName:
		// The page came from another version, during an upgrade. This script suits
		// any page, and loads it again if its other files can't be had.
		file.Serve(w, r, http.StatusOK)
	default:
		http.NotFound(w, r)
	}
}
