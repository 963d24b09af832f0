// Package certificate gets and renews one domain's certificate, through certmagic. It
// knows nothing of the game.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/caddyserver/certmagic"
	"golang.org/x/time/rate"
)

// LetsEncrypt is the usual authority's directory.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

const (
	// retryPeriod follows a failure that certmagic doesn't retry. It keeps within the five
	// failed validations an hour that Let's Encrypt allows.
	retryPeriod = 15 * time.Minute

	// storageRetryPeriod follows a failure that the authority had no part in.
	storageRetryPeriod = 30 * time.Second

	overduePeriod = 6 * time.Hour // between warnings
)

// Config is what a keeper is made of.
type Config struct {
	Domain    string
	Authority string // the URL of its directory
	Storage   certmagic.Storage
	Log       *slog.Logger

	// HTTP and HTTPS are where the caller listens. certmagic would otherwise open
	// ports 80 and 443 for itself.
	HTTP, HTTPS netip.AddrPort

	// CheckPeriod is how often to see whether it is time to renew.
	CheckPeriod time.Duration
}

// A Keeper holds the certificate.
type Keeper struct {
	config Config
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *certmagic.ACMEIssuer
}

// New asks nothing of the authority or the storage. The caller must [Keeper.Close].
func New(c Config) *Keeper {
	k, log := &Keeper{config: c}, debugLogger(c.Log)
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return k.magic, nil },
		RenewCheckInterval: c.CheckPeriod,
		Logger:             log,
	})
	k.magic = certmagic.New(k.cache, certmagic.Config{
		Storage: c.Storage, Logger: log, OnEvent: k.report,
		DefaultServerName: c.Domain,
		OCSP:              certmagic.OCSPConfig{DisableStapling: true}, // or loading would wait for the authority
	})
	issuer := certmagic.ACMEIssuer{
		CA: c.Authority, TestCA: c.Authority, Agreed: true, Logger: log,
		AltHTTPPort: int(c.HTTP.Port()), AltTLSALPNPort: int(c.HTTPS.Port()),
	}
	if c.Authority == LetsEncrypt {
		issuer.TestCA = certmagic.LetsEncryptStagingCA // retries go there first, and so use up no limit
	}
	if host := c.HTTP.Addr(); !host.IsUnspecified() {
		issuer.ListenHost = host.String()
	}
	k.issuer = certmagic.NewACMEIssuer(k.magic, issuer)
	k.magic.Issuers = []certmagic.Issuer{k.issuer}
	return k
}

// Close stops the renewals.
func (k *Keeper) Close() { k.cache.Stop() }

// Run loads the certificate or gets one, and returns when ctx ends. It is in place of
// certmagic's ManageAsync, which gives up for good if the storage fails once.
func (k *Keeper) Run(ctx context.Context) {
	for {
		wait, err := k.load(ctx)
		if err == nil {
			break
		} else if ctx.Err() != nil {
			return
		}
		k.config.Log.Error("there is no certificate yet", "domain", k.config.Domain, "cause", err, "next_try_in", wait)
		if !sleep(ctx, wait) {
			return
		}
	}
	// It may have expired while the server was off. From now on the cache renews it.
	_ = k.cache.RenewManagedCertificates(ctx) // which logs its failures, and returns none
	k.warnWhileOverdue(ctx)
}

func (k *Keeper) load(ctx context.Context) (retryIn time.Duration, _ error) {
	_, err := k.magic.CacheManagedCertificate(ctx, k.config.Domain)
	if errors.Is(err, fs.ErrNotExist) {
		// This retries for up to 30 days, unless the storage fails or the authority refuses outright.
		err = k.magic.ObtainCertAsync(ctx, k.config.Domain)
		if errors.As(err, new(certmagic.ErrNoRetry)) {
			return retryPeriod, err
		} else if err == nil {
			_, err = k.magic.CacheManagedCertificate(ctx, k.config.Domain)
		}
	}
	return storageRetryPeriod, err
}

// warnWhileOverdue covers the failures of which certmagic tells only its own log. A
// renewal is due when a third of the lifetime is left.
func (k *Keeper) warnWhileOverdue(ctx context.Context) {
	warning := rate.Sometimes{Interval: overduePeriod}
	for sleep(ctx, k.config.CheckPeriod) {
		if held, ok := k.held(); ok && time.Until(held.Leaf.NotAfter) < held.Lifetime()/6 {
			warning.Do(func() {
				k.config.Log.Warn("the certificate should have been renewed by now; --log-level debug shows each try",
					"domain", k.config.Domain, "expires", held.Leaf.NotAfter)
			})
		}
	}
}

func sleep(ctx context.Context, d time.Duration) (whole bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func (k *Keeper) held() (certmagic.Certificate, bool) {
	if all := k.cache.AllMatchingCertificates(k.config.Domain); len(all) > 0 {
		return all[0], true
	}
	return certmagic.Certificate{}, false
}

// Expiry returns when the certificate in use expires, if there is one yet.
func (k *Keeper) Expiry() (expires time.Time, ok bool) {
	if held, ok := k.held(); ok {
		return held.Leaf.NotAfter, true
	}
	return time.Time{}, false
}

// TLSConfig serves the certificate, and answers the authority's TLS challenges.
func (k *Keeper) TLSConfig() *tls.Config {
	config := k.magic.TLSConfig()
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return config
}

// AnswerChallenges answers the authority's HTTP challenges, and passes all else on.
func (k *Keeper) AnswerChallenges(next http.Handler) http.Handler {
	return k.issuer.HTTPChallengeHandler(next)
}
