package hub_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"lianlian/hub"
	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/creation"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

var animals = creation.Draft{Text: "cat\t猫\n=1+1\t狗\nfish\t鱼"}

func (s server) create(maker, route string, draft creation.Draft) (id string) {
	s.t.Helper()
	body, err := json.Marshal(draft)
	must(s.t, err)
	return decode[struct{ ID string }](s.t, s.ask(201, maker, "POST", route, string(body))).ID
}

func expectIn(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %s, want it to have %s", got, want)
	}
}

func TestAPackIsMadeOnOneInstanceAndPlayedOnAnother(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		id := here.create("", "packs", animals)
		if got := there.ask(200, "", "GET", "packs/"+id, ""); got != `{"pairs":[["cat","猫"],["=1+1","狗"],["fish","鱼"]]}` || there.create("", "packs", animals) != id {
			t.Errorf("the pack is %s, or has another id the second time", got)
		}
		expectIn(t, here.ask(400, "", "POST", "packs", `{"text":"a,b\n\nc"}`), `"message":"Line 3: it has only one side`)
		expectIn(t, here.ask(400, "", "POST", "rooms", `{"pack":"0123456789abcdef"}`), `"cause":"no_pack"`)
		here.ask(413, "", "POST", "packs", strings.Repeat(" ", 2<<20+1))

		code := there.createRoom(`{"countdown":0,"pack":"times"}`)
		ann, bo := here.join(code, "ann"), there.join(code, "@bo")
		here.join(code, "idle")
		ann.expect("bad_request", "configure", fields{"settings": fields{"pack": "nothing"}})
		ann.expect("ok", "configure", fields{"settings": fields{"pack": id, "board": "1 1\n2 2\n3 3"}})
		ann.expect("ok", "start", nil)
		bo.awaitPhase("playing")
		ann.expect("ok", "mismatch", claimOf(1, 1, 3))
		bo.clearBoard()
		expectAgreement(here, ann, bo)

		replay := ann.awaitEvent("finished").Replay
		rows, err := csv.NewReader(strings.NewReader(there.ask(200, "", "GET", "replays/"+replay+"/entries.csv", ""))).ReadAll()
		must(t, err)
		var taken, missed int
		for _, row := range rows[1:] {
			if row[0] == "'@bo" && row[4] != "" && row[6] == "" {
				taken++
			} else if row[0] == "ann" && row[4] == "" && row[6] == "yes" {
				missed++
			}
		}
		if expectIn(t, fmt.Sprint(rows), "2 '=1+1 狗"); taken != 3 || missed != 2 || len(rows) != 7 || rows[6][0] != "idle" {
			t.Errorf("the file has %q", rows)
		}

		attempt := decode[struct{ Code string }](t, here.ask(200, tokenOf("cy"), "POST", "replays/"+replay+"/challenge", ""))
		cy := here.join(attempt.Code, "cy")
		cy.expect("ok", "start", nil)
		expectIn(t, cy.awaitEvent("started").Raw, `"faces":{"pack":"`+id)
	})
}

func TestOnlyItsMakerDeletesACreationAndItsRoomsPlayOn(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		ann, bo := tokenOf("ann"), tokenOf("bo")
		pack, twin := here.create(ann, "packs", animals), here.create(bo, "packs", animals)
		outline := here.create(ann, "maps", creation.Draft{Title: "Steps", Outline: "110\n011"})
		if got := there.ask(200, ann, "GET", "maps/"+outline, ""); got != `{"title":"Steps","outline":["##.",".##"],"mine":true}` {
			t.Errorf("the map is %s", got)
		}
		p := there.join(there.createRoom(fmt.Sprintf(`{"countdown":0,"pack":%q,"map":%q}`, pack, outline)), "cy")
		p.expect("ok", "start", nil)
		for _, path := range []string{"packs/" + pack, "maps/" + outline} {
			there.ask(403, bo, "DELETE", path, "")
			there.ask(200, ann, "DELETE", path, "")
			here.ask(404, ann, "GET", path, "")
		}
		here.ask(200, "", "GET", "packs/"+twin, "")
		here.ask(404, ann, "DELETE", "packs/sums", "")

		p.clearBoard()
		if replay := here.ask(200, "", "GET", "replays/"+p.awaitEvent("finished").Replay, ""); strings.Contains(replay, "fish") {
			t.Errorf("the replay has kept the words: %s", replay)
		}
	})
}

func TestAStartIsRefusedOnceIfThePackOrTheMapIsDeleted(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		ann := tokenOf("ann")
		for kind, draft := range map[string]creation.Draft{"pack": animals, "map": {Outline: "##\n##"}} {
			id := here.create(ann, kind+"s", draft)
			code := there.createRoom(fmt.Sprintf(`{"countdown":0,%q:%q}`, kind, id))
			host, guest := there.join(code, "cy"), here.join(code, "di")
			here.ask(200, ann, "DELETE", kind+"s/"+id, "")

			guest.expect("not_host", "start", nil)
			host.expect("no_"+kind, "start", nil)
			if configured := guest.awaitEvent("configured").Raw; strings.Contains(configured, id) {
				t.Errorf("the %s is still there: %s", kind, configured)
			}
			host.expect("ok", "start", nil)
		}
	})
}

func fourPictures(t *testing.T) (draft creation.Draft) {
	for side := range 4 {
		var file bytes.Buffer
		must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, side+1, side+1))))
		draft.Pictures = append(draft.Pictures, creation.Upload{Image: file.Bytes(), Word: fmt.Sprint(side)})
	}
	return draft
}

func TestPicturesAreTakenOnlyWithTheFlag(t *testing.T) {
	body, err := json.Marshal(fourPictures(t))
	must(t, err)
	s, _ := startHub(t, hub.Config{Store: openSQLite(t)})
	expectIn(t, s.ask(400, "", "POST", "packs", string(body)), `"cause":"no_pictures"`)

	onEachStoreWith(t, hub.Config{PicturePacks: true}, func(t *testing.T, here, there server) {
		id := here.create("", "packs", fourPictures(t))
		whole := decode[creation.Creation](t, there.ask(200, "", "GET", "packs/"+id, ""))
		if len(whole.Pictures) != 4 || http.DetectContentType(whole.Pictures[3]) != "image/jpeg" || whole.Pairs[3] != [2]string{"", "3"} {
			t.Errorf("the pack is %+v", whole)
		}
		if brief := there.ask(200, "", "GET", "packs/"+id+"?brief", ""); strings.Contains(brief, "pictures") {
			t.Errorf("in brief it is %s", brief)
		}
	})
}

func TestAnAddressLeavesSpaceForOthersCreations(t *testing.T) {
	onEachStoreKeeping(t, store.Retention{MaxBytes: 200 << 10}, withAdmin, func(t *testing.T, here, there server) {
		for i := 0; ; i++ {
			text := strings.Repeat(fmt.Sprintf("a long first side,the side numbered %d\\n", i), 100)
			if status, _, answer := here.from("192.0.2.1").request("POST", "/api/packs", `{"text":"`+text+`"}`); status != 201 {
				expectIn(t, answer, "address_storage")
				break
			} else if i > 20 {
				t.Fatal("nothing is refused")
			}
		}
		there.from("192.0.2.2").create("", "packs", animals)
	})
}

func TestAReportedCreationIsDeletedByTheAdminForGood(t *testing.T) {
	onEachStoreWithAdmin(t, func(t *testing.T, here desk, there server) {
		draft := creation.Draft{Title: "Rude", Text: animals.Text}
		id := there.create(tokenOf("ann"), "packs", draft)
		for range 2 {
			if status, _, answer := there.request("POST", "/api/reports", `{"pack":"`+id+`"}`, "Content-Type", "application/json"); status != 200 {
				t.Fatal(answer)
			}
		}
		if reports := here.overview().Reports; len(reports) != 1 || reports[0].Creation != "pack/"+id || reports[0].Name != "Rude" || reports[0].Player == "" {
			t.Errorf("the reports are %+v", reports)
		}
		here.order(admin.Order{Action: "deletePack", ID: id})
		there.ask(404, "", "GET", "packs/"+id, "")
		body, _ := json.Marshal(draft)
		expectIn(t, there.ask(400, tokenOf("ann"), "POST", "packs", string(body)), `"cause":"buried"`)
	})
}

func TestABackupHasCreationsButBringsNoDeletedOneBack(t *testing.T) {
	open := func() (server, string) {
		dir := t.TempDir()
		opened, err := sqlite.Open(t.Context(), dir, store.Retention{})
		must(t, err)
		t.Cleanup(func() { must(t, opened.Close()) })
		s, _ := startHub(t, hub.Config{Store: opened})
		return s, dir
	}
	ann := tokenOf("ann")
	s, dir := open()
	remade := s.create(ann, "packs", animals)
	s.ask(200, ann, "DELETE", "packs/"+remade, "")
	s.create(ann, "packs", animals)
	deleted := s.create(ann, "maps", creation.Draft{Outline: "##"})
	var backup bytes.Buffer
	_, err := sqlite.Backup(t.Context(), dir, &backup)
	must(t, err)
	s.ask(200, ann, "DELETE", "maps/"+deleted, "")

	fresh, freshDir := open()
	for _, into := range []string{dir, freshDir} {
		_, _, err = sqlite.Restore(t.Context(), into, bytes.NewReader(backup.Bytes()))
		must(t, err)
	}
	s.ask(404, "", "GET", "maps/"+deleted, "")
	fresh.ask(200, "", "GET", "packs/"+remade, "")
}
