package page

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// guard admits whoever has the token. With none it admits only requests that
// name loopback, or any web site could read the page by pointing its own name there.
func guard(token string, next http.Handler) http.Handler {
	policy := contentPolicy() + "; frame-ancestors 'none'"
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch {
		case token != "" && !bears(req, token):
			h.Set("WWW-Authenticate", `Basic realm="Faultline", charset="UTF-8"`)
			http.Error(w, "Give page.token as the password, with any user name.", http.StatusUnauthorized)
		case token == "" && !namesLoopback(req.Host):
			http.Error(w, "Without page.token, the page answers only as localhost.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, req)
		}
	})
}

func bears(req *http.Request, token string) bool {
	_, given, isBasic := req.BasicAuth()
	if scheme, bearer, _ := strings.Cut(req.Header.Get("Authorization"), " "); !isBasic && strings.EqualFold(scheme, "Bearer") {
		given = bearer
	}
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(token))
	return subtle.ConstantTimeCompare(a[:], b[:]) == 1
}

func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, _ := netip.ParseAddr(name)
	return address.IsLoopback() || strings.EqualFold(name, "localhost")
}
