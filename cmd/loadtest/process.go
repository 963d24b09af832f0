package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

const startTimeout = 20 * time.Second

// A process is a server that loadtest has started.
type process struct {
	program   string
	args, env []string
	address   string
	command   *exec.Cmd
}

// start returns once the process listens.
func (p *process) start(ctx context.Context) error {
	p.command = exec.CommandContext(ctx, p.program, p.args...)
	// A variable such as LIANLIAN_REDIS would send the load to someone's real store.
	own := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "LIANLIAN_") })
	p.command.Env, p.command.Stderr = slices.Concat(own, p.env), os.Stderr
	if err := p.command.Start(); err != nil {
		return err
	}
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", p.address)
		if err == nil {
			return conn.Close()
		}
		if time.Since(began) > startTimeout || ctx.Err() != nil {
			p.kill()
			return fmt.Errorf("%s did not start: %w", p.program, err)
		}
	}
}

func (p *process) kill() {
	_ = p.command.Process.Kill() // it may have ended already
	_ = p.command.Wait()
}

// A cost is what some processes have used. It is zero where there is no /proc.
type cost struct {
	cpu      time.Duration
	resident int64 // bytes
}

func costOf(processes ...*process) (total cost) {
	const tick = 10 * time.Millisecond // USER_HZ, which Linux fixes at 100
	for _, p := range processes {
		if p == nil {
			continue
		}
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.command.Process.Pid))
		if err != nil {
			return cost{}
		}
		// proc(5) numbers the fields from 1, and the second may hold spaces.
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		field := func(n int) int64 {
			value, _ := strconv.ParseInt(fields[n-3], 10, 64)
			return value
		}
		total.cpu += time.Duration(field(14)+field(15)) * tick
		total.resident += field(24) * int64(os.Getpagesize())
	}
	return total
}
