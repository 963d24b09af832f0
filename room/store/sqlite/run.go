package sqlite

import (
	"encoding/binary"
	"errors"

	"lianlian/room/store"
)

// A run is entries, one after another. Each is its room's code, the seq and hash that
// it follows, its own seq and hash, and its data. A seq is a uvarint, and all else is
// bytes after their length as one.
type run []byte

var errBadRun = errors.New("an entry is cut short")

func (r run) with(code string, e store.Entry) run {
	r = withBytes(r, code)
	r = withBytes(binary.AppendUvarint(r, e.After.Seq), e.After.Hash)
	r = withBytes(binary.AppendUvarint(r, e.Head.Seq), e.Head.Hash)
	return withBytes(r, e.Data)
}

func withBytes[Bytes string | []byte](r run, b Bytes) run {
	return append(binary.AppendUvarint(r, uint64(len(b))), b...)
}

// A packed entry is still part of its run. Most are only looked at, being other rooms'.
type packed struct {
	code, data  []byte
	after, head packedHead
}

type packedHead struct {
	seq  uint64
	hash []byte
}

func (p packedHead) is(h store.Head) bool { return p.seq == h.Seq && string(p.hash) == h.Hash }

func (p packedHead) unpack() store.Head { return store.Head{Seq: p.seq, Hash: string(p.hash)} }

func (r run) each(visit func(packed)) (err error) {
	number := func() uint64 {
		n, size := binary.Uvarint(r)
		if size <= 0 {
			r, err = nil, errBadRun
			return 0
		}
		r = r[size:]
		return n
	}
	bytes := func() (b []byte) {
		if n := number(); n <= uint64(len(r)) {
			b, r = r[:n:n], r[n:]
		} else {
			r, err = nil, errBadRun
		}
		return b
	}
	for len(r) > 0 {
		if e := (packed{code: bytes(), after: packedHead{number(), bytes()}, head: packedHead{number(), bytes()}, data: bytes()}); err == nil {
			visit(e)
		}
	}
	return err
}
