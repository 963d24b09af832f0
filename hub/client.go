package hub

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"

	"lianlian/hub/internal/gz"
)

const (
	pageName = "index.html"
	bootName = "js/boot.js"
)

// contentTypes doesn't ask the system, because some Windows machines say that
// JavaScript is plain text, and browsers then refuse to run it.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
}

// A client is the browser's files, ready to serve. Their URLs hold a hash of
// them all, so they can be cached for good and two versions never mix.
type client struct {
	version string
	page    *template.Template
	assets  map[string]file
}

type file struct {
	contentType    string
	plain, gzipped []byte
}

func loadClient(files fs.FS) (*client, error) {
	c := &client{assets: map[string]file{}}
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		fmt.Fprintf(hash, "%s %d\n%s", name, len(content), content)
		if content, err = shrink(files, name, content); err != nil {
			return err
		}
		contentType, known := contentTypes[path.Ext(name)]
		if !known {
			return fmt.Errorf("%s has no known content type", name)
		}
		c.assets[name] = file{contentType, content, gz.Tightly(content)}
		return nil
	})
	if err != nil {
		return nil, err
	}
	c.version = hex.EncodeToString(hash.Sum(nil)[:6])

	c.page, err = template.New(pageName).Parse(string(c.assets[pageName].plain))
	delete(c.assets, pageName)
	return c, err
}

func (c *client) serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	switch asset, found := c.assets[name]; {
	case found && r.PathValue("version") == c.version:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		asset.serve(w, r, http.StatusOK)
	case name == bootName:
		// The page came from another version, during an upgrade. This script suits
		// any page, and loads it again if its other files can't be had.
		asset.serve(w, r, http.StatusOK)
	default:
		http.NotFound(w, r)
	}
}

func (f file) serve(w http.ResponseWriter, r *http.Request, status int) {
	body := f.plain
	if len(f.gzipped) < len(body) && acceptsGzip(r) {
		w.Header().Set("Content-Encoding", "gzip")
		body = f.gzipped
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only if the browser has gone
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, weighted := strings.Cut(offer, ";q="); coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
