package store_test

import (
	"bytes"
	"slices"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/redistest"
)

func checkEditor(l *testLog) {
	t, ctx, records := l.T, l.Context(), l.store
	editor, shelf := records.(store.Editor), store.Shelf{Name: "edited", TTL: time.Hour, Most: 3}
	expectList := func(want string) {
		t.Helper()
		values, err := editor.List(ctx, shelf)
		slices.SortFunc(values, bytes.Compare)
		if got := bytes.Join(values, []byte(" ")); err != nil || string(got) != want {
			t.Fatalf("the shelf has %q (%v), want %q", got, err, want)
		}
	}
	expectList("")
	for _, value := range []string{"a1", "b1", "b2", "b3", "b4", "c1"} {
		l.expect(editor.Set(ctx, shelf, value[:1], []byte(value)), nil)
	}
	expectList("a1 b4 c1")
	l.expect(editor.Set(ctx, shelf, "d", []byte("d1")), nil)
	expectList("b4 c1 d1")

	l.expect(records.(store.Ledger).Assign(ctx, shelf.Name, "c", "ann"), nil)
	l.expect(editor.Delete(ctx, shelf.Name, "c"), nil)
	l.expect(editor.Delete(ctx, shelf.Name, "never there"), nil)
	expectList("b4 d1")
	if held, err := records.(store.Ledger).Tally(ctx, shelf.Name, "ann"); err != nil || held.Count != 0 {
		t.Errorf("the ledger still has %+v (%v)", held, err)
	}

	lasting, brief := store.Shelf{Name: "renewed", TTL: time.Hour}, store.Shelf{Name: "renewed", TTL: time.Second}
	for _, key := range []string{"renewed", "left"} {
		l.expect(editor.Set(ctx, brief, key, []byte("short")), nil)
	}
	l.expect(editor.Renew(ctx, lasting, "renewed"), nil)
	l.expect(editor.Renew(ctx, lasting, "never there"), nil)
	redistest.Await(t, "a record to expire", func() bool { _, err := records.Get(ctx, brief, "left"); return err != nil })
	_, err := records.Get(ctx, lasting, "renewed")
	l.expect(err, nil)
	l.expect(editor.Set(ctx, lasting, "renewed", make([]byte, 5000)), nil)
	l.expect(records.(store.Ledger).Assign(ctx, lasting.Name, "renewed", "bo"), nil)
	if held, err := records.(store.Ledger).Tally(ctx, lasting.Name, "bo"); err != nil || held.Bytes < 5000 {
		t.Errorf("the ledger has %+v for a record that has grown (%v)", held, err)
	}

	for _, member := range []string{"ann", "bo"} {
		l.expect(records.Enter(ctx, "edited", store.Entrant{Member: member}, time.Hour), nil)
	}
	l.expect(editor.Withdraw(ctx, "edited", "ann"), nil)
	if left, err := records.Leaders(ctx, "edited", 10); err != nil || !slices.Equal(left, []store.Entrant{{Member: "bo"}}) {
		t.Errorf("the ranking has %v (%v)", left, err)
	}
}
