package hub_test

import "testing"

func TestAnAvatarIsSeenOnEveryInstance(t *testing.T) {
	onEachStore(t, func(_ *testing.T, here, there server) {
		code := here.createRoom("")
		ann, bo := here.join(code, "ann"), there.join(code, "bo")
		bo.expect("ok", "join", fields{"token": bo.token, "avatar": "owl"})
		ann.expect("bad_request", "setAvatar", fields{"avatar": "nobody"})
		ann.expect("ok", "setAvatar", fields{"avatar": "bee"})
		expectAgreement(here, ann, bo)
		bo.await("both avatars", func() bool {
			players := bo.mirror.Room.Players
			return players[0].Avatar == "bee" && players[1].Avatar == "owl"
		})
	})
}
