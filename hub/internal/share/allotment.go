package share

import (
	"context"
	"net/netip"

	"lianlian/room/store"
)

// An Allotment is the space that some shelves have, besides that of rooms and replays. Their
// records never give way, so like rooms they are divided by refusing new ones.
type Allotment struct {
	Shelves []string
	Part    int64 // 8 for an eighth as much as the ceiling
}

// MayAdd returns [ErrOverShare] or [store.ErrFull], unless an address may add to an allotment.
func (k *Keeper) MayAdd(ctx context.Context, who netip.Prefix, to Allotment) error {
	if k == nil {
		return nil
	}
	all, err := k.bytesOf(ctx, to, store.Everyone)
	free := k.limit.Bytes/to.Part - all
	switch {
	case err != nil:
		return err
	case free <= 0:
		return store.ErrFull
	case k.CeilingOnly:
		return nil
	}
	holder, err := k.holderFor(ctx, who)
	if err != nil {
		return err
	}
	own, err := k.bytesOf(ctx, to, holder)
	if err == nil && own >= free {
		return ErrOverShare
	}
	return err
}

func (k *Keeper) bytesOf(ctx context.Context, in Allotment, holder string) (bytes int64, err error) {
	for _, shelf := range in.Shelves {
		tally, err := k.Ledger.Tally(ctx, shelf, holder)
		if err != nil {
			return 0, err
		}
		bytes += tally.Bytes
	}
	return bytes, nil
}

// Count counts a record that has just been written as an address's, unless it is another's already.
func (k *Keeper) Count(ctx context.Context, who netip.Prefix, shelf, key string) error {
	if k == nil {
		return nil
	}
	holder, err := k.holderFor(ctx, who)
	if err != nil {
		return err
	}
	return k.Ledger.Assign(ctx, shelf, key, holder)
}
