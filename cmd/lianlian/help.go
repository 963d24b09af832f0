package main

import (
	"fmt"
	"io"
	"runtime/debug"
)

const usage = `lianlian is Lianliankan, raced with friends in the browser.

Usage:
  lianlian [flags]                          serve the game
  lianlian backup [--data DIR] FILE         copy the rooms to a new file, even while serving
  lianlian restore [--data DIR] FILE        bring back the rooms in a backup, even while serving
  lianlian health [flags]                   exit with 0 if the server here can take players
  lianlian check [--ring] [--path] [FILE]   answer path queries; see check --help
  lianlian solve [FILE]                     print an order that clears a board; see solve --help
  lianlian --version

Examples:
  lianlian                                  for friends on the same Wi-Fi
  lianlian --domain play.example.com        on the internet, with HTTPS
  lianlian --listen 127.0.0.1:8080 --trusted-proxies loopback
                                            behind nginx or Caddy on this machine

The environment variable beside each flag also sets it. The flag wins.
`

func printHelp(w io.Writer) {
	fmt.Fprint(w, usage)
	for _, s := range new(options).sections() {
		fmt.Fprintf(w, "\n%s:\n", s.title)
		for _, f := range s.flags {
			fmt.Fprintf(w, "  %-40s  %s\n      %s\n", "--"+f.name+" "+f.argument, f.variable(), f.usage)
			if f.byDefault != "" {
				fmt.Fprintf(w, "      default: %s\n", f.byDefault)
			}
		}
	}
}

// version is what the go command made of the git history: a tag, or a date and a commit.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "(unknown)"
}
