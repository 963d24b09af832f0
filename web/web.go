// Package web holds the browser client, embedded so that the server is one
// file. It knows nothing of how the files are served.
package web

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files returns the client. Its index.html is an html/template that takes
// Base and Assets, the paths that the game and the other files are served under,
// each ending in a slash, and PublicRooms, which says whether any are listed.
func Files() fs.FS {
	files, err := fs.Sub(embedded, "static")
	if err != nil {
		panic(err) // only for an invalid name, and this one is constant
	}
	return files
}
