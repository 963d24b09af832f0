package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestASlowLinkTakesItsRoundTrip(t *testing.T) {
	const roundTrip = 60 * time.Millisecond
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("far")) }))
	defer server.Close()
	link, err := startSlowLink(t.Context(), server.Listener.Addr().String(), roundTrip)
	if err != nil {
		t.Fatal(err)
	}
	defer link.Close()
	began := time.Now()
	answer, err := request(t.Context(), http.MethodGet, "http://"+link.Addr().String(), "")
	if took := time.Since(began); string(answer) != "far" || took < roundTrip {
		t.Errorf("after %v the answer was %q, %v", took, answer, err)
	}
}
