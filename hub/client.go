package hub

import (
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"

	"lianlian/hub/internal/assets"
	"lianlian/hub/internal/gz"
	"lianlian/web"
)

// A client is what a hub sends to browsers.
type client struct {
	version string
	bundle  *assets.Bundle
}

// embeddedClient is bundled once, however many hubs a process has.
var embeddedClient = sync.OnceValues(func() (*client, error) {
	defer debug.FreeOSMemory() // an idle server would keep the bundler's garbage for minutes
	bundle, err := assets.Build(web.Files())
	if err != nil {
		return nil, fmt.Errorf("bundling the client: %w", err)
	}
	return &client{bundle.Version, bundle}, nil
})

func (c *client) serveAsset(w http.ResponseWriter, r *http.Request) {
	c.bundle.Serve(w, r, r.PathValue("version"), r.PathValue("file"))
}

func acceptsGzip(r *http.Request) bool { return gz.AcceptedBy(r) }
