package game

import (
	"encoding/json"

	"lianlian/engine"
)

type (
	claimArgs struct {
		Round *int           `json:"round"`
		A     *engine.TileID `json:"a"`
		B     *engine.TileID `json:"b"`
	}
	startArgs struct {
		Now bool `json:"now,omitzero"`
	}
	configureArgs struct {
		Settings json.RawMessage `json:"settings"`
	}
	readyArgs struct {
		Ready *bool `json:"ready"`
	}
	renameArgs struct {
		Name   string   `json:"name"`
		Player PlayerID `json:"player,omitzero"`
	}
	avatarArgs struct {
		Avatar avatarName `json:"avatar"`
	}
	screenArgs struct {
		Width  int `json:"width"`
		Height int `json:"height"`
	}
	chatArgs struct {
		Text string `json:"text"`
	}
	lockArgs struct {
		Locked *bool `json:"locked"`
	}
	playerArgs struct {
		Player *PlayerID `json:"player"`
	}
)

var coreVerbs = []Verb{
	NewVerb("claim", func(a claimArgs, by Sender) Command {
		return Claim{by.Player, *a.Round, *a.A, *a.B, by.Arrived, by.RoundTrip}
	}),
	NewVerb("mismatch", func(a claimArgs, by Sender) Command { return mismatch{by.Player, *a.Round, Pair{*a.A, *a.B}} }),
	NewVerb("pause", func(a pauseArgs, by Sender) Command { return timedPause{Pause{by.Player, *a.Paused}, OwnTime(by)} }),
	NewVerb("hint", func(_ struct{}, by Sender) Command { return Hint{by.Player} }),
	NewVerb("shuffle", func(_ struct{}, by Sender) Command { return Shuffle{by.Player} }),
	NewVerb("start", func(a startArgs, by Sender) Command { return Start{by.Player, a.Now} }),
	NewVerb("stop", func(_ struct{}, by Sender) Command { return Stop{by.Player} }),
	NewVerb("configure", func(a configureArgs, by Sender) Command { return Configure{by.Player, a.Settings, by.Filter, by.Found} }),
	NewVerb("ready", func(a readyArgs, by Sender) Command { return Ready{by.Player, *a.Ready} }),
	NewVerb("rename", func(a renameArgs, by Sender) Command { return Rename{by.Player, a.Name, a.Player, by.Filter} }),
	NewVerb("setAvatar", func(a avatarArgs, by Sender) Command { return setAvatar{by.Player, string(a.Avatar)} }),
	NewVerb("screen", func(a screenArgs, by Sender) Command { return Screen{by.Player, a.Width, a.Height} }),
	NewVerb("chat", func(a chatArgs, by Sender) Command { return Chat{by.Player, a.Text, by.Filter} }),
	NewVerb("lock", func(a lockArgs, by Sender) Command { return Lock{by.Player, *a.Locked} }),
	NewVerb("moderate", func(a moderateArgs, by Sender) Command { return moderate{a, by} }),
	NewVerb("remove", func(a playerArgs, by Sender) Command { return Remove{by.Player, *a.Player} }),
	NewVerb("handOver", func(a playerArgs, by Sender) Command { return HandOver{by.Player, *a.Player} }),
}
