// Package metrics is what the server reports to Prometheus. No label holds
// anything from a report.
package metrics

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/knowledge"
)

// Metrics counts what the bot does. A service is "github" or "slack".
type Metrics struct {
	registry                          *prometheus.Registry
	events, verdicts, rules, failures *prometheus.CounterVec
	done                              *prometheus.HistogramVec
}

// New makes a fresh set.
func New() *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(m.registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m.events = counter("faultline_events_total", "Incoming events, by what became of them.", "service", "outcome")
	m.verdicts = counter("faultline_verdicts_total", "Diagnoses, by verdict.", "service", "verdict")
	m.rules = counter("faultline_rule_hits_total", "Findings, by rule.", "rule")
	m.failures = counter("faultline_api_errors_total", "Failed calls to a service: rate_limit or error.", "service", "kind")
	m.done = promauto.With(m.registry).NewHistogramVec(prometheus.HistogramOpts{
		Name: "faultline_reply_seconds", Help: "Time from an event to the end of its work.",
		Buckets: prometheus.ExponentialBuckets(0.05, 3, 10),
	}, []string{"kind"})
	return m
}

// Event counts an event that was "accepted", "ignored", "refused" or "lost".
func (m *Metrics) Event(service, outcome string) { m.events.WithLabelValues(service, outcome).Inc() }

// Diagnosis counts a verdict and its findings.
func (m *Metrics) Diagnosis(service string, d knowledge.Diagnosis) {
	m.verdicts.WithLabelValues(service, string(d.Verdict)).Inc()
	for _, f := range d.Findings {
		m.rules.WithLabelValues(f.Rule).Inc()
	}
}

// APIError counts a failed call.
func (m *Metrics) APIError(service string, rateLimited bool) {
	kind := "error"
	if rateLimited {
		kind = "rate_limit"
	}
	m.failures.WithLabelValues(service, kind).Inc()
}

// Done observes how long a piece of work took from its arrival.
func (m *Metrics) Done(kind string, waited time.Duration) {
	m.done.WithLabelValues(kind).Observe(waited.Seconds())
}

// Handler serves the metrics, with the queue's and the process's. Call it once.
func (m *Metrics) Handler(s *store.Store) http.Handler {
	m.registry.MustRegister(backlog{s}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError})
}

var (
	depth    = prometheus.NewDesc("faultline_queue_depth", "Work that is waiting or running.", nil, nil)
	setAside = prometheus.NewDesc("faultline_queue_set_aside", "Work that failed too often.", nil, nil)
	oldest   = prometheus.NewDesc("faultline_queue_oldest_seconds", "The age of the oldest waiting work.", nil, nil)
)

type backlog struct{ store *store.Store }

func (backlog) Describe(out chan<- *prometheus.Desc) {
	out <- depth
	out <- setAside
	out <- oldest
}

func (c backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	b, err := c.store.Backlog(ctx)
	if err != nil {
		out <- prometheus.NewInvalidMetric(depth, err)
		return
	}
	out <- prometheus.MustNewConstMetric(depth, prometheus.GaugeValue, float64(b.Waiting))
	out <- prometheus.MustNewConstMetric(setAside, prometheus.GaugeValue, float64(b.SetAside))
	out <- prometheus.MustNewConstMetric(oldest, prometheus.GaugeValue, b.Oldest.Seconds())
}
