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

var errBadRun = errors.New("an entry is cut short; the data is damaged")

func (r run) with(code string, e store.Entry) run {
	r = withBytes(r, code)
	r = withBytes(binary.AppendUvarint(r, e.After.Seq), e.After.Hash)
	r = withBytes(binary.AppendUvarint(r, e.Head.Seq), e.Head.Hash)
	return withBytes(r, e.Data)
}

func withBytes[Bytes string | []byte](r run, b Bytes) run {
	return append(binary.AppendUvarint(r, uint64(len(b))), b...)
}

// each visits the entries in order. Their data is still the run's.
func (r run) each(visit func(code string, e store.Entry)) (err error) {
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
	head := func() store.Head { return store.Head{Seq: number(), Hash: string(bytes())} }
	for len(r) > 0 {
		if code, e := string(bytes()), (store.Entry{After: head(), Head: head(), Data: bytes()}); err == nil {
			visit(code, e)
		}
	}
	return err
}
