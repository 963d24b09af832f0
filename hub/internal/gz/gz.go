// Package gz compresses bytes with gzip, reusing the writers: the tables of each are
// about a megabyte.
package gz

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"sync"

	"golang.org/x/net/http/httpguts"
)

var quick, small = writersOf(gzip.BestSpeed), writersOf(gzip.BestCompression)

// Quickly is for what is made while someone waits, or is seldom sent.
func Quickly(data []byte) []byte { return zip(quick, data) }

// Tightly is for what is made once, and sent many times.
func Tightly(data []byte) []byte { return zip(small, data) }

// AcceptedBy reports whether a request lists gzip as browsers do, with no weight. A weight
// may be a refusal, and plain bytes suit everyone.
func AcceptedBy(r *http.Request) bool {
	return httpguts.HeaderValuesContainsToken(r.Header["Accept-Encoding"], "gzip")
}

func writersOf(level int) *sync.Pool {
	return &sync.Pool{New: func() any {
		w, _ := gzip.NewWriterLevel(nil, level) // it fails only for a level that doesn't exist
		return w
	}}
}

func zip(writers *sync.Pool, data []byte) []byte {
	w := writers.Get().(*gzip.Writer)
	defer writers.Put(w)
	var zipped bytes.Buffer
	w.Reset(&zipped)
	_, _ = w.Write(data) // a buffer takes all
	_ = w.Close()
	return zipped.Bytes()
}
