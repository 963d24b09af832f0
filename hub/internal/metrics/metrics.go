// Package metrics names what a hub measures, for Prometheus. No label holds
// anything that a client chose.
package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// latencies reach from a local commit to a command's timeout, in seconds.
var latencies = []float64{.0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, 1, 2.5}

// A Set is one hub's metrics.
type Set struct {
	Dropped *prometheus.CounterVec // by reason
	Limited *prometheus.CounterVec // by limit

	factory      promauto.Factory
	claims       *prometheus.CounterVec // by outcome
	claimSeconds prometheus.Histogram
	storeSeconds *prometheus.HistogramVec
	storeErrors  *prometheus.CounterVec
	conflicts    prometheus.Counter

	// Every pair needs these, so they are looked up once.
	goodClaims    prometheus.Counter
	appendSeconds prometheus.Observer
}

// New registers a set with r, which may be nil.
func New(r prometheus.Registerer) *Set {
	f := promauto.With(r)
	counters := func(name, label, help string, values ...string) *prometheus.CounterVec {
		vec := f.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
		for _, value := range values {
			vec.WithLabelValues(value) // so that the first one shows as a rise
		}
		return vec
	}
	s := &Set{
		factory: f,
		claims: counters("lianlian_claims_total", "outcome", "Claims, by their answer: ok, or the reason for refusing.",
			"ok", "gone", "unavailable"),
		claimSeconds: f.NewHistogram(prometheus.HistogramOpts{
			Name: "lianlian_claim_seconds", Help: "Time from reading a claim to answering it.", Buckets: latencies,
		}),
		Dropped: counters("lianlian_dropped_sockets_total", "reason", "Sockets that the server gave up on.",
			"too_slow", "silent", "never_joined", "frame_too_large", "flooding"),
		Limited: counters("lianlian_limited_total", "limit", "Requests and commands that a limit refused.",
			"rooms", "sockets"),
		storeSeconds: f.NewHistogramVec(prometheus.HistogramOpts{
			Name: "lianlian_store_seconds", Help: "Time that the store takes to answer.", Buckets: latencies,
		}, []string{"operation"}),
		storeErrors: counters("lianlian_store_errors_total", "operation", "Operations that the store failed.",
			"create", "read", "append", "restore"),
		conflicts: f.NewCounter(prometheus.CounterOpts{
			Name: "lianlian_conflicts_total", Help: "Appends that another instance got to first.",
		}),
	}
	s.goodClaims, s.appendSeconds = s.claims.WithLabelValues("ok"), s.storeSeconds.WithLabelValues("append")
	return s
}

// Claimed counts a claim whose outcome is "ok", or the reason for refusing it.
func (s *Set) Claimed(outcome string, took time.Duration) {
	if outcome == "ok" {
		s.goodClaims.Inc()
	} else {
		s.claims.WithLabelValues(outcome).Inc()
	}
	s.claimSeconds.Observe(took.Seconds())
}

// Count reports how many rooms and players there are, whenever it is asked.
func (s *Set) Count(rooms, players func() int) {
	gauge := func(name, help string, count func() int) {
		s.factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(count()) })
	}
	gauge("lianlian_rooms", "Rooms that this instance has sockets in.", rooms)
	gauge("lianlian_players", "Sockets that have joined a room.", players)
}

// Weigh reports the size of the store, whenever it is asked.
func (s *Set) Weigh(size func() (used, ceiling int64)) {
	s.factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "lianlian_stored_bytes", Help: "What all rooms and replays take in the store."},
		func() float64 { used, _ := size(); return float64(used) })
	s.factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "lianlian_max_stored_bytes", Help: "The store's ceiling."},
		func() float64 { _, ceiling := size(); return float64(ceiling) })
}
