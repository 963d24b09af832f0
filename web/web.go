// Package web holds the browser client, embedded so that the server is one file, and
// bundles it. It knows nothing of how the files are served.
package web

import (
	"bytes"
	"embed"
	"io/fs"
	"slices"
	"sync"
	"testing/fstest"
	"text/template"
)

//go:embed static
var embedded embed.FS

// Files returns the client. Its index.html is an html/template that takes Base
// and Assets, the paths that the game and the other files are served under, each
// ending in a slash; PublicRooms and ReplayDays, from the server's settings; and
// Title, Description, URL and Image, for a link's preview.
//
// The first call bundles it, which takes a fraction of a second.
func Files() fs.FS { return bundled() }

var bundled = sync.OnceValue(func() fs.FS {
	source, _ := fs.Sub(embedded, "static") // it fails only for an invalid name
	files, err := Bundle(source)
	if err != nil {
		panic(err) // this source is part of the program, and so its faults are the program's
	}
	return files
})

// Bundle makes a client like that of [Files] from a folder like web/static.
func Bundle(source fs.FS) (fs.FS, error) {
	contents, start, err := compile(source)
	if err != nil {
		return nil, err
	}
	if contents["index.html"], err = linkPage(source, start); err != nil {
		return nil, err
	}
	art, _ := fs.Glob(source, "art/*") // it fails only for a bad pattern
	admin, _ := fs.Glob(source, "admin.html")
	for _, name := range slices.Concat(art, admin, []string{"app.webmanifest"}) {
		if contents[name], err = fs.ReadFile(source, name); err != nil {
			return nil, err
		}
	}
	files := fstest.MapFS{} // the standard library's only file system in memory
	for name, content := range contents {
		files[name] = &fstest.MapFile{Data: content}
	}
	return files, nil
}

// linkPage writes the hashed names into the page's [[ ]], and leaves its {{ }} to the server.
func linkPage(source fs.FS, start entry) ([]byte, error) {
	page, err := template.New("index.html").Delims("[[", "]]").ParseFS(source, "index.html")
	if err != nil {
		return nil, err
	}
	var linked bytes.Buffer
	err = page.Execute(&linked, start)
	return linked.Bytes(), err
}
