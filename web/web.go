// Package web holds the browser client, embedded so that the server is one
// file. It knows nothing of how the files are served.
package web

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files returns the client. Its index.html is an html/template that takes Base
// and Assets, the paths that the game and the other files are served under, each
// ending in a slash; PublicRooms and ReplayDays, from the server's settings; and
// Title, Description, URL and Image, for a link's preview.
func Files() fs.FS {
	files, err := fs.Sub(embedded, "static")
	if err != nil {
		panic(err) // only for an invalid name, and this one is constant
	}
	return files
}
