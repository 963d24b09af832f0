package hub

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"lianlian/hub/internal/assets"
	"lianlian/web"
)

// A client is what a hub sends to browsers: the embedded client, or the one in a folder.
type client struct {
	version string
	folder  string
	latest  atomic.Pointer[assets.Set]
}

// embedded is loaded once, however many hubs a process has.
var embedded = sync.OnceValues(func() (*assets.Set, error) {
	// An idle server would keep the bundler's garbage for minutes. esbuild itself holds on to it for 250 ms.
	defer time.AfterFunc(time.Second, debug.FreeOSMemory)
	return assets.Load(web.Files())
})

func newClient(folder string) (*client, error) {
	c := &client{folder: folder}
	if folder != "" {
		// It is not bundled yet, so that a fault in it shows in the page and doesn't stop the server.
		if _, err := os.Stat(filepath.Join(folder, "index.html")); err != nil {
			return nil, fmt.Errorf("the client's folder must be one like web/static: %w", err)
		}
		c.version = assets.Draft
		c.latest.Store(new(assets.Set))
		return c, nil
	}
	set, err := embedded()
	if err != nil {
		return nil, fmt.Errorf("loading the client: %w", err)
	}
	c.version = set.Version
	c.latest.Store(set)
	return c, nil
}

// forPage returns the files for a new page. A folder is bundled again, so that a reload shows an edit.
func (c *client) forPage() (*assets.Set, error) {
	if c.folder == "" {
		return c.latest.Load(), nil
	}
	files, err := web.Bundle(os.DirFS(c.folder))
	if err != nil {
		return nil, err
	}
	set, err := assets.Load(files)
	if err != nil {
		return nil, err
	}
	set.Version = assets.Draft
	c.latest.Store(set)
	return set, nil
}

func (c *client) serveAsset(w http.ResponseWriter, r *http.Request) {
	c.latest.Load().Serve(w, r, r.PathValue("version"), r.PathValue("file"))
}
