package assets

import (
	"fmt"
	"net/http"
	"path"
	"strconv"

	"lianlian/hub/internal/gz"
)

// contentTypes doesn't ask the system, because some Windows machines say that
// JavaScript is plain text, and browsers then refuse to run it.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".map":         "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

// A File is the body of a response, in both of its encodings.
type File struct {
	contentType    string
	plain, gzipped []byte
}

func newFile(name string, content []byte) (File, error) {
	contentType, known := contentTypes[path.Ext(name)]
	if !known {
		return File{}, fmt.Errorf("%s has no known content type", name)
	}
	return File{contentType, content, gz.Tightly(content)}, nil
}

// HTML returns a page that was made for one request.
func HTML(page []byte) File { return File{"text/html; charset=utf-8", page, gz.Quickly(page)} }

// Serve sends the file, compressed if the request allows and that makes it smaller.
func (f File) Serve(w http.ResponseWriter, r *http.Request, status int) {
	body := f.plain
	if len(f.gzipped) < len(body) && gz.AcceptedBy(r) {
		w.Header().Set("Content-Encoding", "gzip")
		body = f.gzipped
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only if the browser has gone
}
