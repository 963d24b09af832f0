package hub

// These functions add to the store, within its ceiling and each address's share.

import (
	"context"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/share"
	"lianlian/room"
	"lianlian/room/store"
)

// openStorage leaves h.shares nil if the store keeps no ledger. Its oldest replays then make way for new ones.
func (h *Hub) openStorage() {
	c := h.config
	policy := archive.Policy{Calendar: archive.Calendar{Zone: c.DayZone}, Fastest: c.FastestDaily, Filter: h.filter}
	ledger, counts := c.Store.(store.Ledger)
	if !counts {
		h.archive = archive.New(c.Store, c.ReplayTTL, c.MaxReplays, policy)
		return
	}
	h.archive = archive.New(c.Store, c.ReplayTTL, 0, policy)
	h.shares = share.Start(share.Config{
		Records: c.Store, Ledger: ledger, Replays: archive.Replays, MaxReplays: c.MaxReplays, CeilingOnly: c.NoRateLimits,
	})
	h.metrics.Weigh(h.shares.Size)
}

// ask is [live.Rooms.Ask] for work that has a result.
func ask[T any](ctx context.Context, h *Hub, work func(context.Context) (T, error)) (result T, err error) {
	err = h.rooms.Ask(ctx, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	return result, err
}

func (h *Hub) makeRoom(ctx context.Context, who caller, build func(code string) (*room.Room, error)) (code string, err error) {
	if err := h.desk.Admits("", who.address); err != nil {
		return "", err
	}
	if err := who.spend(quota.NewRooms); err != nil {
		return "", err
	}
	// A caller who hangs up halfway must not leave a room that is nobody's.
	err = h.rooms.Ask(context.WithoutCancel(ctx), func(ctx context.Context) error {
		return who.explainStorage(h.shares.MakeRoom(ctx, who.network(), func() (_ string, err error) {
			code, err = h.rooms.Create(ctx, who, build)
			return code, err
		}))
	})
	if err == nil {
		h.config.Logger.Debug("made a room", "room", code, "address", who.address)
	}
	return code, err
}

// fileResult lets a round end even if its replay can't be counted.
func (h *Hub) fileResult(ctx context.Context, code string, result room.Result) error {
	if err := h.archive.File(ctx, result, h.rooms.Now()); err != nil || result.ReplayID == "" {
		return err
	}
	if err := h.shares.CountReplay(ctx, code, result.ReplayID); err != nil {
		h.advise("kept a replay without counting it", "cause", err)
	}
	return nil
}

// mayGrow refuses a command for a room that is frozen.
func (d *dispatcher) mayGrow() error {
	if !d.growth.InDoubt() {
		return nil
	}
	return d.hub.rooms.Ask(context.Background(), func(ctx context.Context) error {
		return d.who.explainStorage(d.growth.Check(ctx))
	})
}
