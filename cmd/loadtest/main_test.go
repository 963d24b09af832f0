package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	becomeRelayIfAsked()
	m.Run()
}

func TestASmallLoadIsPlayedAndReported(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for args, program := range map[string]string{
		"--restart --spectators 1": "", // so that it builds its own
		"--redis --instances 2":    os.Getenv("LIANLIAN_BIN"),
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			code := run(t.Context(), append(strings.Fields("--rooms 3 --rate 50 --duration 3s "+args), "--program", program), &out, t.Output())
			for _, want := range []string{`claims a second +[1-9]\d* +[1-9]`, `events lost +0 +0`, `players who disagree +0 +0`} {
				if code != 0 || !regexp.MustCompile(want).MatchString(out.String()) {
					t.Fatalf("it exited with %d, and printed no %q:\n%s", code, want, &out)
				}
			}
		})
	}
}

func TestLossAndDisagreementAreCounted(t *testing.T) {
	const deal, first, second = `started","seq":1,"round":1}`, `matched","seq":2,"a":1}`, `matched","seq":3,"a":3}`
	for name, test := range map[string]struct {
		heard             []string
		lost, disagreeing int
	}{
		"all is well":         {[]string{deal, first, `pings","pings":{}}`, second}, 0, 0},
		"the last is missing": {[]string{deal, first}, 1, 1},
		"one is repeated":     {[]string{deal, first, first, second}, 1, 1},
		"one is different":    {[]string{deal, first, `matched","seq":3,"a":5}`}, 0, 1},
	} {
		tr := &trial{}
		tb := &table{trial: tr, news: make(chan []byte, 8)}
		tb.players, tr.tables = []*player{{table: tb}, {table: tb}}, []*table{tb}
		tb.claims.Store(2)
		for i, heard := range [][]string{{deal, first, second}, test.heard} {
			for _, message := range heard {
				kind, _, _ := strings.Cut(message, `"`)
				tb.players[i].hear(kind, []byte(message))
			}
		}
		var r result
		if tr.audit(&r); r.lost != test.lost || r.disagreeing != test.disagreeing {
			t.Errorf("%s: %d are lost and %d disagree", name, r.lost, r.disagreeing)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--instances 2": "need --redis", "--rate 0": "--rate must", "localhost:8080": "after --url", "--url http://h --restart": "not for --url",
		"--scenario nonesuch": "no scenario",
	} {
		var printed strings.Builder
		if code := run(t.Context(), strings.Fields(args), &printed, &printed); code != 2 || !strings.Contains(printed.String(), want) {
			t.Errorf("%s gave %d and %q", args, code, &printed)
		}
	}
}
