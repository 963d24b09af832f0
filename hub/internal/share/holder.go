package share

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/netip"
	"time"

	"lianlian/room/store"
)

// Once a key has expired, nobody can tell whose the hashes were that it made.
var keys = store.Shelf{Name: "key", TTL: 90 * 24 * time.Hour}

// holderFor returns all that is stored of an address: a keyed hash, the same on every instance.
func (k *Keeper) holderFor(ctx context.Context, who netip.Prefix) (string, error) {
	key, err := k.Records.Get(ctx, keys, "addresses")
	if errors.Is(err, store.ErrNoRecord) {
		key, err = k.Records.Put(ctx, keys, "addresses", []byte(rand.Text()))
	}
	if err != nil {
		return "", err
	}
	hash := hmac.New(sha256.New, key)
	hash.Write([]byte(who.String()))
	return hex.EncodeToString(hash.Sum(nil)[:8]), nil
}
