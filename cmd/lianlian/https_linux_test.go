package main

// Each server here is a process, because certmagic has globals that instances would share, and
// because only a new process reads SSL_CERT_FILE. Only Linux reads it at all.

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/room/store/redistest"
)

const domain = "play.test"

// A site is a server with --domain, as a browser that trusts the authority sees it.
type site struct {
	process
	ports
	t         *testing.T
	authority pebble
}

func (p pebble) startSite(t *testing.T, at ports, args ...string) site {
	t.Helper()
	command := exec.Command("/proc/self/exe", append([]string{
		"--domain", domain, "--acme-ca", p.directory, "--listen", onLoopback(at.https), "--listen-http", onLoopback(at.http), "--drain", "0s",
	}, args...)...)
	command.Args[0], command.Env = "lianlian", []string{"SSL_CERT_FILE=" + p.ownCert}
	s := site{spawn(t, command), at, t, p}
	t.Cleanup(func() { must(t, s.stop()) })
	s.awaitLog("msg=serving")
	return s
}

func (s site) awaitLog(text string) {
	s.t.Helper()
	redistest.Await(s.t, "the log to say "+text, func() bool { return strings.Contains(s.printed.String(), text) })
}

func (s site) health() (code int, printed string) {
	return runToEnd(s.t, "health", "--domain", domain, "--listen", onLoopback(s.https))
}

func (s site) origin() string { return fmt.Sprint("https://", domain, ":", s.https) }

// awaitCertificate returns the serial number of a valid one, other than old.
func (s site) awaitCertificate(old string) (serial string) {
	s.t.Helper()
	redistest.Await(s.t, "a certificate", func() bool {
		conn, err := tls.Dial("tcp", onLoopback(s.https), &tls.Config{ServerName: domain, RootCAs: s.authority.roots})
		if err != nil {
			return false
		}
		defer conn.Close()
		serial = conn.ConnectionState().PeerCertificates[0].SerialNumber.String()
		return serial != old
	})
	return serial
}

// unverified leaves that to awaitCertificate, since one that lasts seconds can expire on a busy machine.
func unverified() *tls.Config { return &tls.Config{InsecureSkipVerify: true} }

func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	_, port, _ := net.SplitHostPort(address)
	return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
}

// request follows redirects, and says where and by what protocol it ended.
func (s site) request(method, url string) (where, body string) {
	s.t.Helper()
	transport := &http.Transport{DialContext: dialLoopback, TLSClientConfig: unverified(), ForceAttemptHTTP2: true}
	defer transport.CloseIdleConnections()
	request, err := http.NewRequest(method, url, nil)
	must(s.t, err)
	response, err := (&http.Client{Transport: transport}).Do(request)
	must(s.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	must(s.t, err)
	return fmt.Sprint(response.Request.URL, " ", response.Proto, " ", response.StatusCode), string(content)
}

// join makes a room, and sits in it.
func (s site) join() (code string, socket *websocket.Conn) {
	s.t.Helper()
	var room struct{ Code string }
	_, body := s.request("POST", s.origin()+"/api/rooms")
	must(s.t, json.Unmarshal([]byte(body), &room))
	dialer := websocket.Dialer{NetDialContext: dialLoopback, TLSClientConfig: unverified()}
	socket, response, err := dialer.Dial("wss"+strings.TrimPrefix(s.origin(), "https")+"/ws/"+room.Code, http.Header{"Origin": {s.origin()}})
	must(s.t, err)
	must(s.t, response.Body.Close())
	s.t.Cleanup(func() { _ = socket.Close() })
	s.say(socket, `{"type":"join","token":"a-token-of-22-or-more-characters","name":"Mei"}`, `"Mei"`)
	return room.Code, socket
}

func (s site) say(socket *websocket.Conn, command, answer string) {
	s.t.Helper()
	must(s.t, socket.WriteMessage(websocket.TextMessage, []byte(command)))
	must(s.t, socket.SetReadDeadline(time.Now().Add(time.Minute)))
	for heard := []byte{}; !strings.Contains(string(heard), answer); {
		var err error
		_, heard, err = socket.ReadMessage()
		must(s.t, err)
	}
}

func TestADomainIsServedOverHTTPS(t *testing.T) {
	t.Parallel()
	at, data := freePorts(t), t.TempDir()
	authority := startPebble(t, pebbleConfig{ports: at, address: "127.0.0.1"})
	s := authority.startSite(t, at, "--data", data)
	serial := s.awaitCertificate("")

	code, _ := s.join()
	if _, invite := s.request("GET", s.origin()+"/api/rooms/"+code+"/invite?origin=https://other.test"); !strings.Contains(invite, s.origin()+"/r/"+code) {
		t.Errorf("the invite is %.100s", invite)
	}
	plain := "http://" + onLoopback(at.http)
	for path, want := range map[string]string{
		"/r/" + code + "?a=b": s.origin() + "/r/" + code + "?a=b HTTP/2.0 200",
		"/readyz":             plain + "/readyz HTTP/1.1 200",
	} {
		if got, _ := s.request("GET", plain+path); got != want {
			t.Errorf("plain HTTP for %s led to %s, want %s", path, got, want)
		}
	}
	if code, printed := s.health(); code != 0 {
		t.Errorf("health said %s", printed)
	}
	if _, printed := runToEnd(t, "health", "--listen", onLoopback(s.https)); !strings.Contains(printed, "the same --domain") {
		t.Errorf("without --domain, health said %s", printed)
	}
	must(t, s.stop())
	if lines := strings.Count(s.printed.String(), "\n"); lines != 2 {
		t.Errorf("want only that it serves and got a certificate in the log, whatever handshakes failed")
	}

	_ = authority.stop() // by a signal
	if again := authority.startSite(t, at, "--data", data).awaitCertificate(""); again != serial {
		t.Errorf("with the authority down, a restart changed the certificate from %s to %s", serial, again)
	}
}

func TestARenewalDropsNobody(t *testing.T) {
	t.Parallel()
	at := freePorts(t)
	authority := startPebble(t, pebbleConfig{ports: at, address: "127.0.0.1", seconds: 6})
	s := authority.startSite(t, at, "--data", t.TempDir())
	first := s.awaitCertificate("")
	_, socket := s.join()
	s.awaitCertificate(first)
	s.say(socket, `{"type":"chat","text":"still here"}`, "still here")
}

func TestAFailedRenewalIsReportedAndMadeUpFor(t *testing.T) {
	t.Parallel()
	at, data := freePorts(t), t.TempDir()
	authority := startPebble(t, pebbleConfig{ports: at, address: "127.0.0.1", seconds: 6})
	s := authority.startSite(t, at, "--data", data)
	s.awaitLog("got a certificate")
	must(t, s.stop())

	s = authority.startSite(t, freePorts(t), "--data", data) // where the authority doesn't look
	s.awaitLog("didn't reach this server")
	s.awaitLog("should have been renewed")
	redistest.Await(t, "health to say so", func() bool {
		_, printed := s.health()
		return strings.Contains(printed, "has expired")
	})
	must(t, s.stop())

	authority.startSite(t, at, "--data", data).awaitCertificate("")
}

func TestInstancesShareACertificateAndItsChallenge(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/redis.md")
	must(t, err)
	acl := regexp.MustCompile(`ACL SETUSER (lianlian .*)`).FindSubmatch(manual)[1]
	server := redistest.Start(t, "user "+string(acl))
	onRedis := []string{"--redis", "redis://lianlian:PASSWORD@" + server.Addr()}

	// The authority reaches only the instance that didn't ask. It is held until that one is up.
	at := freePorts(t)
	authority := startPebble(t, pebbleConfig{ports: at, address: "127.0.0.1"})
	must(t, authority.signal(syscall.SIGSTOP))
	t.Cleanup(func() { _ = authority.signal(syscall.SIGCONT) })
	hidden := authority.startSite(t, freePorts(t), onRedis...)
	redistest.Await(t, "it to take the lock", func() bool { return server.Says("issue_cert", "KEYS", "lianlian:https:lock:*") })
	reached := authority.startSite(t, at, onRedis...)
	must(t, authority.signal(syscall.SIGCONT))

	if one, other := reached.awaitCertificate(""), hidden.awaitCertificate(""); one != other {
		t.Errorf("the instances have certificates %s and %s", one, other)
	}
	if strings.Contains(reached.printed.String(), "got a certificate") {
		t.Error("the second instance asked for one too")
	}
}

func TestNoCertificateComesWithAdvice(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, address string
		spoil         func(*pebble)
		want          string
	}{
		{"the name has no address", "", func(*pebble) {}, "a DNS A record"},
		{"the name points elsewhere", "127.0.0.1", func(*pebble) {}, "records point here"},
		{"the authority is down", "", func(p *pebble) { _ = p.stop() }, "can reach the authority"},
		{"the authority is not trusted", "", func(p *pebble) { p.ownCert = os.DevNull }, "SSL_CERT_FILE"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			authority := startPebble(t, pebbleConfig{ports: freePorts(t), address: test.address})
			test.spoil(&authority)
			s := authority.startSite(t, freePorts(t), "--data", t.TempDir())
			s.awaitLog(test.want)
			if code, printed := s.health(); code != 1 || !strings.Contains(printed, "no certificate for "+domain) {
				t.Errorf("health gave %d and %s", code, printed)
			}
		})
	}
}
