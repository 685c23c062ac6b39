// Package metrics counts what happens at the arcade. It serves the counts to Prometheus, with a health check and pprof.
package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Meter holds one arcade's metrics. Every label is a game's id or a constant, so no client can add a series.
// Each series starts at 0, because Prometheus sees no increase in one that first appears with a count of 1.
type Meter struct {
	registry *prometheus.Registry
	visits   prometheus.Counter
	started  *prometheus.CounterVec
	finished *prometheus.CounterVec
	moves    *prometheus.CounterVec
	latency  prometheus.Histogram
	refusals *prometheus.CounterVec
}

// New makes a meter on which nothing has been counted.
func New() *Meter {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	visits := counter("arcade_visits_total", "Screens, commands and other sessions that were let in.")
	m := &Meter{
		registry: registry,
		visits:   visits.WithLabelValues(),
		started:  counter("arcade_games_started_total", "Games that have started.", "game"),
		finished: counter("arcade_games_finished_total", "Games that have ended.", "game", "reason"),
		moves:    counter("arcade_moves_total", "Stored moves of people and bots.", "game"),
		refusals: counter("arcade_refusals_total", "Refusals that players were given.", "code"),
		latency: add.NewHistogram(prometheus.HistogramOpts{
			Name:    "arcade_move_duration_seconds",
			Help:    "Time from a move's arrival until it is stored and published.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
	}
	for _, code := range refusal.Codes() {
		m.refusals.WithLabelValues(string(code))
	}
	return m
}

// AddGame starts a game's series at 0.
func (m *Meter) AddGame(gameID string) {
	m.started.WithLabelValues(gameID)
	m.moves.WithLabelValues(gameID)
	for _, reason := range game.Reasons() {
		m.finished.WithLabelValues(gameID, string(reason))
	}
}

// Gauge adds a figure that is read at each scrape.
func (m *Meter) Gauge(name, help string, read func() int) {
	opts := prometheus.GaugeOpts{Name: name, Help: help}
	m.registry.MustRegister(prometheus.NewGaugeFunc(opts, func() float64 { return float64(read()) }))
}

// Visited counts a visit.
func (m *Meter) Visited() { m.visits.Inc() }

// Started counts the start of a game.
func (m *Meter) Started(gameID string) { m.started.WithLabelValues(gameID).Inc() }

// Finished counts the end of a game.
func (m *Meter) Finished(gameID string, reason game.Reason) {
	m.finished.WithLabelValues(gameID, string(reason)).Inc()
}

// Moved counts a stored move.
func (m *Meter) Moved(gameID string, took time.Duration) {
	m.moves.WithLabelValues(gameID).Inc()
	m.latency.Observe(took.Seconds())
}

// Refused counts a refusal.
func (m *Meter) Refused(code refusal.Code) { m.refusals.WithLabelValues(string(code)).Inc() }
