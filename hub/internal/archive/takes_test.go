package archive_test

import (
	"fmt"
	"testing"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/gz"
)

func TestEachPairIsCreditedToTheEntryThatItsTilesShowed(t *testing.T) {
	sameAnswer := [][2]string{{"happy", "高兴"}, {"glad", "高兴"}}
	sameQuestion := [][2]string{{"bank", "银行"}, {"bank", "河岸"}}
	// Tiles 1 and 2 are the first entry's sides, and 3 and 4 the second's.
	for name, c := range map[string]struct {
		entries [][2]string
		tiles   []any
		want    string
	}{
		"an answer of the other's":  {sameAnswer, []any{2, 3, 1, 4}, "ann: glad-高兴 happy-高兴 bo: "},
		"a question of the other's": {sameQuestion, []any{1, 4, 3, 2}, "ann: bank-河岸 bank-银行 bo: "},
		"two answers together":      {sameAnswer, []any{2, 4, 1, 3}, "ann: happy-高兴 glad-高兴 bo: "},
	} {
		round, err := archive.ReadPackRound(gz.Quickly(fmt.Appendf(nil, `{"room":{"faces":{"pack":"p","tiles":[0,1,2,3]}},"events":[
			{"type":"matched","player":"a","at":1000,"a":%d,"b":%d},
			{"type":"matched","player":"a","at":3000,"a":%d,"b":%d},
			{"type":"finished","standings":[{"player":"a","name":"ann"},{"player":"b","name":"bo"}]}]}`, c.tiles...)))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, taker := range round.Takers(c.entries) {
			got += taker.Name + ": "
			for _, take := range taker.Takes {
				got += c.entries[take.Entry][0] + "-" + c.entries[take.Entry][1] + " "
			}
		}
		if got != c.want {
			t.Errorf("with %s, got %q, want %q", name, got, c.want)
		}
	}
}
