package main

import (
	"bytes"
	"context"
	"hash/crc32"
	"strconv"
	"sync/atomic"
	"time"
)

// A player is a client at a table, who checks and times what they hear.
type player struct {
	client
	table *table

	pairs atomic.Int64 // that it has heard of

	// Owned by listen while that runs.
	seq       uint64
	gaps      int
	history   uint32 // a checksum of the events from the first deal on
	dealt     bool
	latencies []time.Duration
}

// enter joins the table's room, and listens until the socket ends.
func (p *player) enter(ctx context.Context) error {
	err := p.join(ctx, p.hear)
	if err == nil {
		p.table.trial.listening.Go(func() { p.listen(p.hear) })
	}
	return err
}

func (p *player) hear(kind string, message []byte) {
	t := p.table
	if seq, numbered := seqOf(message[len(kind):]); numbered && !t.relay {
		p.dealt = p.dealt || kind == "started"
		switch {
		case kind == "state" && seq < p.seq, kind != "state" && seq != p.seq+1:
			p.gaps++
		case p.dealt && !t.trial.over.Load():
			p.history = crc32.Update(p.history, crc32.IEEETable, message)
		}
		p.seq = seq
	}
	switch kind {
	case "matched":
		if planned := t.plannedTime(p.pairs.Add(1) - 1); t.trial.measuring.Load() {
			p.latencies = append(p.latencies, time.Since(planned))
		}
	case "refused":
		t.trial.refused.Add(1)
	}
	if p == t.players[0] {
		t.notice(kind, message)
	}
}

func seqOf(afterKind []byte) (seq uint64, numbered bool) {
	rest, numbered := bytes.CutPrefix(afterKind, []byte(`","seq":`))
	if !numbered {
		return 0, false
	}
	digits, _, _ := bytes.Cut(rest, []byte(","))
	seq, err := strconv.ParseUint(string(digits), 10, 64)
	return seq, err == nil
}
