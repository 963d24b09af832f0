package admin

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"strings"

	"lianlian/hub/internal/quota"
	"lianlian/room/store"
)

var addressKeys = store.Shelf{Name: "key", TTL: maxBan}

// An addressHash is all that is stored of an address. It begins with its key, so a ban holds
// when the store has another: after that has expired, or a restore into a new folder.
type addressHash string

func hashOf(address netip.Addr, key string) addressHash {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(quota.NetworkOf(address).String()))
	return addressHash(fmt.Sprintf("%s.%x", key, mac.Sum(nil)[:8]))
}

func (h addressHash) key() string {
	key, _, _ := strings.Cut(string(h), ".")
	return key
}

// loadAddressKey agrees on one with the other instances, so that two bans of an address are one.
func (d *Desk) loadAddressKey(ctx context.Context) {
	d.addressKey = rand.Text()
	d.try(ctx, syncTimeout, func(ctx context.Context) error {
		kept, err := d.Store.Put(ctx, addressKeys, "bans", []byte(d.addressKey))
		if err == nil {
			d.addressKey = string(kept)
		}
		return err
	})
}
