// Package standin is a GitHub and a Slack for tests. They run on loopback, keep
// state, and enforce the limits that the real services document.
package standin

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
)

// A Fault answers a request in place of the service, which it may call as next.
type Fault func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Status answers with a status, a message, and headers given as name, value.
func Status(code int, message string, headers ...string) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		respond(w, code, Object{"message": message})
	}
}

// LoseAnswer carries the request out, and then drops the connection.
func LoseAnswer(_ http.ResponseWriter, r *http.Request, next http.Handler) {
	next.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// traffic records requests and injects faults.
type traffic struct {
	trafficMu sync.Mutex
	requests  []string
	faults    []*plannedFault
}

type plannedFault struct {
	request string
	times   int
	fault   Fault
}

// Fail applies a fault to the next requests whose "METHOD /path" holds every word of request.
func (t *traffic) Fail(request string, times int, fault Fault) {
	t.trafficMu.Lock()
	defer t.trafficMu.Unlock()
	t.faults = append(t.faults, &plannedFault{request, times, fault})
}

// Count is how many requests so far fit request, as in Fail.
func (t *traffic) Count(request string) int {
	t.trafficMu.Lock()
	defer t.trafficMu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(t.requests), func(line string) bool { return !fits(line, request) }))
}

func fits(line, request string) bool {
	return !slices.ContainsFunc(strings.Fields(request), func(word string) bool { return !strings.Contains(line, word) })
}

func (t *traffic) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		line := r.Method + " " + r.URL.Path
		t.trafficMu.Lock()
		t.requests = append(t.requests, line)
		var fault Fault
		if i := slices.IndexFunc(t.faults, func(f *plannedFault) bool { return f.times > 0 && fits(line, f.request) }); i >= 0 {
			t.faults[i].times--
			fault = t.faults[i].fault
		}
		t.trafficMu.Unlock()
		if fault != nil {
			fault(w, r, next)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// An Object is a JSON object.
type Object map[string]any

func respond[T any](w http.ResponseWriter, code int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_, _ = w.Write(encode(value))
}

func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
