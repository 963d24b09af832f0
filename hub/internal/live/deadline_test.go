package live

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room"
)

func TestAGameThatWaitsForItsPlayerOutlastsItsDeadlineInACrash(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, err := rooms.Create(t.Context(), free{}, func(code string) (*room.Room, error) {
			r, err := room.New(code, []byte(`{"mode":"arcade", "countdown":0}`))
			for _, c := range []room.Command{room.Join{Player: "ann", Name: "ann", Conn: room.Conn{Process: "killed"}}, room.Start{Player: "ann"}} {
				if err == nil {
					r, _, err = r.After(c, rooms.Now(), 1)
				}
			}
			return r, err
		})
		if err != nil {
			t.Fatal(err)
		}
		pass(time.Hour)

		ann, heard := seat(t, rooms, code, "ann")
		if !strings.Contains(heard.String(), `"pausedAt"`) {
			t.Fatalf("ann came back to %s", heard)
		}
		do(ann, func(p room.PlayerID) room.Command { return room.Pause{Player: p} })
		if pass(time.Minute); strings.Contains(heard.String(), `"finished"`) {
			t.Fatal("the crash cost ann her time")
		}
		if pass(time.Minute); !strings.Contains(heard.String(), `"timeUp":true`) {
			t.Fatalf("the clock never runs out in %s", heard)
		}
	})
}
