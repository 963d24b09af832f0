package hub_test

import (
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"lianlian/hub"
)

func TestCreatingARoom(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom(`{"rows":6, "cols":10, "seed":1}`)
	want := `{"code":"` + code + `","phase":"lobby","round":0,"host":"","locked":false,` +
		`"settings":{"rows":6,"cols":10,"shape":"none","difficulty":"normal","ring":true,"gravity":"none","mode":"race",` +
		`"countdown":3,"timeLimit":0,"series":0,"public":false,"ownBoard":false,"pairs":30,"kinds":15,"teams":2},` +
		`"players":[],"watchers":[],"pairs":0,"stopped":false,"board":null}` + "\n"
	if status, got := s.get("/api/rooms/" + strings.ToLower(code)); status != 200 || got != want {
		t.Errorf("the room is %d %s, want %s", status, got, want)
	}

	for body, want := range map[string]int{`{"rows":99}`: 400, `rows=8`: 400, strings.Repeat(" ", 33<<10): 413} {
		status, _, answer := s.request("POST", "/api/rooms", body)
		if status != want || !strings.HasPrefix(answer, `{"reason":"bad_request","message":"`) {
			t.Errorf("%.20q gave %d %s, want %d", body, status, answer, want)
		}
	}
}

func TestInvites(t *testing.T) {
	t.Parallel()
	home := func() (netip.AddrPort, bool) { return netip.MustParseAddrPort("192.168.1.20:8080"), true }
	atHome, _ := startHub(t, hub.Config{HomeAddress: home})
	offline, _ := startHub(t, hub.Config{})
	underPath, _ := startHub(t, hub.Config{HomeAddress: home, BasePath: "play/"})
	named, _ := startHub(t, hub.Config{HomeAddress: home, PublicURL: "https://games.example/play"})
	proxied, _ := startHub(t, hub.Config{HomeAddress: home, TrustedProxies: loopback})
	proxied.header = []string{"X-Forwarded-Proto", "https", "X-Forwarded-Host", "games.example"}

	for _, test := range []struct {
		name         string
		server       server
		origin, host string
		url, reach   string
	}{
		{"localhost becomes the home address", atHome, "http://localhost:8080", "", "http://192.168.1.20:8080/r/K7QM2X", "network"},
		{"so does the request's own address", atHome, "", "", "http://192.168.1.20:8080/r/K7QM2X", "network"},
		{"with no network it stays", offline, "http://[::1]:8080", "", "http://[::1]:8080/r/K7QM2X", "device"},
		{"a home address stays", atHome, "http://10.0.0.7:81", "", "http://10.0.0.7:81/r/K7QM2X", "network"},
		{"behind TLS and a sub-path", underPath, "https://games.example", "", "https://games.example/play/r/K7QM2X", "public"},
		{"the public URL overrules the page", named, "http://localhost:8080", "", "https://games.example/play/r/K7QM2X", "public"},
		{"a trusted proxy says what the address is", proxied, "", "", "https://games.example/r/K7QM2X", "public"},
		{"a stranger can't ask for the home address", atHome, "http://localhost", "games.example", "http://localhost/r/K7QM2X", "device"},
	} {
		_, body := test.server.get("/api/rooms/k7qm2x/invite?origin="+url.QueryEscape(test.origin), "Host", test.host)
		var got struct {
			URL, Reach string
			QR         []string
		}
		must(t, json.Unmarshal([]byte(body), &got))
		if scanned := scan(t, got.QR); got.URL != test.url || got.Reach != test.reach || scanned != test.url {
			t.Errorf("%s: got %s (%s) with the QR code %s, want %s (%s)", test.name, got.URL, got.Reach, scanned, test.url, test.reach)
		}
	}
	if status := atHome.status("/api/rooms/K7QM2X/invite?origin=javascript:alert(1)"); status != 400 {
		t.Errorf("a script as the origin gave %d", status)
	}
}

func scan(t *testing.T, rows []string) string {
	t.Helper()
	const scale, margin = 4, 4
	side := (len(rows) + 2*margin) * scale
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for y := range len(rows) * scale {
		for x := range len(rows) * scale {
			if rows[y/scale][x/scale] == '1' {
				picture.Set(x+margin*scale, y+margin*scale, color.Black)
			}
		}
	}
	text, err := qr.Decode(picture)
	must(t, err)
	return text
}

func TestTheClientIsServed(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{BasePath: "/play"})
	_, home := s.get("/")
	for _, path := range []string{"", "/r/K7QM2X", "/r/k7qm2x/?from=chat"} {
		status, header, page := s.request("GET", path, "")
		if status != 200 || !strings.Contains(page, "js/boot.js") || header.Get("Cache-Control") != "no-cache" ||
			!strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%q gave %d %v", path, status, header)
		}
	}

	assets := regexp.MustCompile(`"/play(/assets/\w+/)([^"]+)"`).FindAllStringSubmatch(home, -1)
	if len(assets) == 0 {
		t.Fatalf("the page names no assets: %s", home)
	}
	for _, asset := range assets {
		path := asset[1] + asset[2]
		status, header, plain := s.request("GET", path, "", "Accept-Encoding", "gzip;q=0")
		_, unzipped := s.get(path) // Go's client asks for gzip, and undoes it
		if status != 200 || plain != unzipped || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s gave %d %v", path, status, header)
		}
		status, header, _ = s.request("GET", "/assets/0ld/"+asset[2], "")
		if served := status == 200; served != (asset[2] == "js/boot.js") || header.Get("Cache-Control") != "no-store" {
			t.Errorf("another version's %s gave %d", asset[2], status)
		}
	}
	if _, header, _ := s.request("GET", "/", "", "Accept-Encoding", "br, gzip"); header.Get("Content-Encoding") != "gzip" {
		t.Errorf("the page is not compressed: %v", header)
	}
}

func TestAReloadShowsAnEditToAClientOnDisk(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	write := func(name, text string) { must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600)) }
	if _, err := hub.New(hub.Config{ClientDir: folder}); err == nil || !strings.Contains(err.Error(), folder) {
		t.Errorf("an empty folder gave %v", err)
	}
	write("index.html", "{{.Assets}}[[.Script]]")
	write("app.webmanifest", "{}")
	write("boot.js", "")
	write("main.js", "alert(")
	s, _ := startHub(t, hub.Config{ClientDir: folder})
	if status, page := s.get("/"); status != 500 || !strings.Contains(page, "main.js:1:6") {
		t.Errorf("a fault in the source gave %d %s", status, page)
	}
	for _, source := range []string{`alert("mended")`, `alert("edited")`} {
		write("main.js", source)
		_, path := s.get("/")
		if _, header, script := s.request("GET", path, ""); !strings.HasPrefix(script, source) || header.Get("Cache-Control") != "no-store" {
			t.Errorf("after %s, %s is %v %s", source, path, header, script)
		}
	}
}

func TestOnlyAPersonGetsAPageForAnUnknownAddress(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{BasePath: "/play"})
	const browser = "text/html,*/*;q=0.8"
	for _, test := range []struct {
		method, path, accept string
		status               int
		contentType          string
	}{
		{"GET", "/r/", browser, 404, "text/html"},
		{"GET", "/dialy", browser, 404, "text/html"},
		{"GET", "/dialy", "*/*", 404, "text/plain"},
		{"POST", "/dialy", browser, 404, "text/plain"},
		{"GET", "/api/preview", "*/*", 405, "text/plain"},
		{"GET", "/api/shapes", browser, 200, "application/json"},
	} {
		status, header, _ := s.request(test.method, test.path, "", "Accept", test.accept)
		if got := header.Get("Content-Type"); status != test.status || !strings.HasPrefix(got, test.contentType) {
			t.Errorf("%+v gave %d %s", test, status, got)
		}
	}
}

func TestALinkHasAPreview(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{PublicURL: "https://example.com/play"})
	for path, title := range map[string]string{"/r/K7QM2X": "Come and play", "/replay/abc": "replay", `/beat/abc?name="><b>`: "Beat my time"} {
		_, page := s.get(path)
		image := regexp.MustCompile(`og:image" content="https://example.com/play([^"]+)"`).FindStringSubmatch(page)
		if image == nil || s.status(image[1]) != 200 || strings.Contains(page, "<b>") ||
			!regexp.MustCompile(`og:title" content="[^"]*`+title).MatchString(page) {
			t.Errorf("%s is %s", path, page)
		}
	}
}
