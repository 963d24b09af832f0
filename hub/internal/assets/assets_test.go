package assets_test

import (
	"compress/gzip"
	"io"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"lianlian/hub/internal/assets"
)

func client(name, text string) fstest.MapFS {
	files := fstest.MapFS{"index.html": {}, "main.js": {}, "art/icon.svg": {}}
	files[name] = &fstest.MapFile{Data: []byte(text)}
	return files
}

func load(t *testing.T, name, text string) *assets.Set {
	t.Helper()
	set, err := assets.Load(client(name, text))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestTheVersionChangesWithAnyFile(t *testing.T) {
	version := load(t, "main.js", "").Version
	for name := range client("main.js", "") {
		if same, changed := load(t, name, "").Version, load(t, name, "changed").Version; same != version || changed == version {
			t.Errorf("the version %s is %s with %s as it was, and %s with it changed", version, same, name, changed)
		}
	}
}

func TestAFileIsCompressedOnlyForThoseWhoAsk(t *testing.T) {
	script := strings.Repeat("play();", 100)
	set := load(t, "main.js", script)
	for offer, zipped := range map[string]bool{"gzip, deflate": true, "br,GZIP": true, "gzip;q=0": false, "br": false, "": false} {
		w, r := httptest.NewRecorder(), httptest.NewRequest("GET", "/", nil)
		r.Header.Set("Accept-Encoding", offer)
		set.Serve(w, r, set.Version, "main.js")
		var body io.Reader = w.Body
		if (w.Header().Get("Content-Encoding") == "gzip") != zipped || !strings.HasPrefix(w.Header().Get("Content-Type"), "text/javascript") {
			t.Fatalf("%q gave %v", offer, w.Header())
		} else if zipped {
			body, _ = gzip.NewReader(body)
		}
		if got, err := io.ReadAll(body); string(got) != script || err != nil {
			t.Errorf("%q gave %q, %v", offer, got, err)
		}
	}
}

func TestTheLanguageIsTheFirstWishThatTheClientHas(t *testing.T) {
	files := client("languages/zh.js", "")
	files["languages/zh-Hant.js"] = &fstest.MapFile{}
	set, err := assets.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	for wishes, want := range map[string]string{"zh-TW,en;q=0.5": "zh-Hant", "zh-HK": "zh-Hant", "zh": "zh", "fi,zh-CN;q=0.8": "zh", "fi": "en", "": "en", "zh;;q": "en"} {
		r := httptest.NewRequest("GET", "/", nil)
		r.Header.Set("Accept-Language", wishes)
		if got := set.LanguageFor(r); got != want {
			t.Errorf("%q gave %s, want %s", wishes, got, want)
		}
	}
}

func TestAFileOfAnUnknownTypeIsNamed(t *testing.T) {
	if _, err := assets.Load(client("art/photo.bmp", "")); err == nil || !strings.Contains(err.Error(), "art/photo.bmp") {
		t.Errorf("got %v", err)
	}
}
