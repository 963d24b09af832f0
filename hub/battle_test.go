package hub_test

import (
	"slices"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
)

// earnAnAttack has p take pairs, and use any other item, until they hold an attack.
func (p *player) earnAnAttack() (item string) {
	p.t.Helper()
	for {
		var held []string
		p.expect("ok", "claim", p.openClaim())
		p.locked(func() { held = p.mirror.Room.Player(p.mirror.You).Items })
		if len(held) == 0 {
			continue
		}
		if !slices.Contains([]string{"compass", "bomb", "shield"}, held[0]) {
			return held[0]
		}
		p.answer(p.send("use", fields{"item": held[0]}))
	}
}

func TestAnAttackLandsThoughTheInstanceThatTookItHasGone(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redis.Config{URL: redistest.Start(t).URL()}
	here, doomed := startHub(t, hub.Config{Store: openRedis(t, shared), NoRateLimits: true})
	there, _ := startHub(t, hub.Config{Store: openRedis(t, shared)})
	code := here.createRoom(`{"mode":"battle", "rows":14, "cols":20, "countdown":0}`)
	ann, bo := here.join(code, "ann"), there.join(code, "bo")
	ann.expect("ok", "start", nil)
	bo.awaitPhase("playing")
	bo.expect("ok", "claim", bo.openClaim()) // so that there is a cell for junk

	item := ann.earnAnAttack()
	bo.expect("none_left", "use", fields{"item": item})
	ann.expect("ok", "use", fields{"item": item})
	doomed.Close()
	hit := bo.awaitEvent("hit")
	used := bo.awaitNote("the attack", func(m mirror.Message) bool { return m.Type == "used" && m.Target != "" })
	if hit.Item != item || hit.Target != bo.id() || hit.At-used.At < time.Second.Milliseconds() {
		t.Errorf("%s was followed by %s", used.Raw, hit.Raw)
	}
	expectAgreement(there, there.join(code, "ann"), bo)
}
