package cluster

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

type accepting struct{}

func (accepting) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{Body: http.NoBody}, nil
}

func TestReadOnly(t *testing.T) {
	for _, c := range []struct {
		method, path string
		allowed      bool
	}{
		{"GET", "/api/v1/namespaces/secrets/pods", true},
		{"GET", "/api/v1/namespaces/shop/pods/secrets/log", true},
		{"GET", "/api/v1/namespaces/shop/secrets/login", false},
		{"GET", "/proxy/prefix/api/v1/secrets", false},
		{"DELETE", "/api/v1/namespaces/shop/pods", false},
	} {
		response, err := readOnly{accepting{}}.RoundTrip(httptest.NewRequestWithContext(t.Context(), c.method, c.path, nil))
		if err == nil {
			response.Body.Close()
		}
		if (err == nil) != c.allowed {
			t.Errorf("%v: %v", c, err)
		}
	}
}

func TestParseTargetRefuses(t *testing.T) {
	for _, c := range [][2]string{{"shop/../x", ""}, {"shop", "secret/login"}, {"shop", "pod/"}, {"shop", "pod/a/b"}, {"shop", "<!here>"}} {
		if target, err := ParseTarget(c[0], c[1]); err == nil {
			t.Errorf("%q gives %v", c, target)
		}
	}
}
