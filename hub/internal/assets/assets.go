// Package assets serves the client's files, compressed once and cached for good. It knows
// nothing of rooms, or of how the files were made.
package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strconv"

	"golang.org/x/text/language"

	"lianlian/hub/internal/gz"
)

const (
	// Draft is the version of a client that is being edited, whose files are not cached.
	Draft = "draft"

	// GamePage names the players' template in [Set.Pages].
	GamePage = "index.html"

	// AdminPage names the admin's.
	AdminPage = "admin.html"

	// blocks fills in the game's page. These are not fields of its own, which a server
	// that was written for an earlier page would lack.
	blocks = `{{define "hasAdmin"}}{{.HasAdmin}}{{end}} {{define "language"}}{{.Language}}{{end}}
		{{define "picturePacks"}}{{.PicturePacks}}{{end}}`

	// bootName is where the page of every version looks for boot.js, so it can never change.
	bootName = "js/boot.js"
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

// A Set is one version of the client, ready to serve.
type Set struct {
	// Version is a hash of the page and all the files. It is in their URLs, so two versions never mix.
	Version string
	Pages   *template.Template

	files   fs.FS
	gzipped map[string][]byte // has every file but the pages
}

// Load compresses a bundled client's files, and parses its pages.
func Load(files fs.FS) (*Set, error) {
	s := &Set{Pages: template.New(""), files: files, gzipped: map[string][]byte{}}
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
		switch {
		case name == GamePage, name == AdminPage:
			if _, err = s.Pages.New(name).Parse(string(content)); err == nil {
				_, err = s.Pages.Parse(blocks)
			}
		case contentTypes[path.Ext(name)] == "":
			err = fmt.Errorf("%s has no known content type", name)
		case path.Ext(name) == ".png": // it is compressed already
			s.gzipped[name] = nil
		case path.Ext(name) == ".map": // it is large, and only a debugger asks for it
			s.gzipped[name] = gz.Quickly(content)
		default:
			s.gzipped[name] = gz.Tightly(content)
		}
		return err
	})
	s.Version = hex.EncodeToString(hash.Sum(nil)[:6])
	return s, err
}

// LanguageFor guesses which language the client will choose, so that a page can fetch it
// with the script and save a round trip.
func (s *Set) LanguageFor(r *http.Request) string {
	wishes, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a bad header wishes for none
	for _, wish := range wishes {
		base, _ := wish.Base()
		script, _ := wish.Script() // zh-TW implies Hant
		for _, name := range []string{base.String() + "-" + script.String(), base.String()} {
			if _, found := s.gzipped["languages/"+name+".js"]; found {
				return name
			}
		}
	}
	return "en"
}

// Serve answers a page of the given version that asks for the named file.
func (s *Set) Serve(w http.ResponseWriter, r *http.Request, version, name string) {
	gzipped, found := s.gzipped[name]
	// During an upgrade, a page of another version gets only boot.js, which loads it again.
	if !found || version != s.Version && name != bootName {
		http.NotFound(w, r)
		return
	}
	if version == s.Version && version != Draft {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	if gzipped == nil || !gz.AcceptedBy(r) {
		http.ServeFileFS(w, r, s.files, name)
		return
	}
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Set("Content-Length", strconv.Itoa(len(gzipped)))
	_, _ = w.Write(gzipped) // it fails only if the browser has gone
}
