package redact

import (
	"encoding/base64"
	"math/rand/v2"
	"strings"
	"testing"
)

// Credentials are made up at run time, so that secret scanners pass over this file.
func random(alphabet string, n int) string {
	source, out := rand.New(rand.NewPCG(uint64(n), 7)), make([]byte, n)
	for i := range out {
		out[i] = alphabet[source.IntN(len(alphabet))]
	}
	return string(out)
}

const (
	hex   = "0123456789abcdef"
	lower = hex + "ghijklmnopqrstuvwxyz"
	mixed = lower + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	begin = "-----BEGIN RSA " + "PRIVATE KEY-----"
	end   = "-----END RSA PRIVATE KEY-----"
)

func TestRealSecretsAreMaskedAndReported(t *testing.T) {
	key := random(mixed, 64)
	encoded := base64.StdEncoding.EncodeToString([]byte(begin + "\n" + key + key))
	for _, c := range []struct{ kind, before, secret, after string }{
		{"private-key", begin + "\n" + key + "\n" + key + "\n", "Zq9w==", "\n" + end},
		{"private-key", "> " + begin + "\r\n>   " + random(mixed, 65) + "\r\n>   ", key, "\r\n\r\nThe rest is cut off."},
		{"private-key", `{"private_key": "` + begin + `\n`, key, `\n` + end + `\n"}`},
		{"private-key", "tls.key: ", encoded, ""},
		{"kubeconfig-key", "    client-key-data: ", encoded, ""},
		{"jwt", "Authorization: Bearer ", "eyJ" + random(mixed, 30) + ".eyJ" + random(mixed, 90) + "." + random(mixed, 43), ""},
		{"join-token", "kubeadm join 10.0.0.1:6443 --token ", random(lower, 6) + "." + random(lower, 16), " --v=5"},
		{"join-token", "K3S_TOKEN=", "K10" + random(hex, 64) + "::server:" + random(hex, 32), ""},
		{"join-token", "--certificate-key ", random(hex, 64), ""},
		{"openshift-token", "oc login --token=", "sha256~" + random(mixed, 43), ""},
		{"aws-key", "id = ", "AKIA" + strings.ToUpper(random(lower, 16)), ""},
		{"aws-key", `\"SecretAccessKey\": \"`, random(mixed, 40), `\"`},
		{"google-key", "?key=", "AIza" + random(mixed, 35), ""},
		{"azure-key", "AccountName=a;AccountKey=", random(mixed, 86) + "==", ";"},
		{"github-token", "GH=", "ghp_" + random(mixed, 36), ""},
		{"github-token", "https://x-access-token:", "ghs_" + random(mixed, 36), "@github.com/a/b"},
		{"slack-token", "", "xoxb-" + random("123456789", 12) + "-" + random(mixed, 24), ""},
		{"slack-token", "https://hooks.slack.com/services/T01/B02/", random(mixed, 24), ""},
		{"registry-password", `{"auths":{"r.io":{"auth":"`, random(mixed, 28), `"}}}`},
		{"url-password", "postgres://app:", "s3cr@t-Pw", "@10.0.0.7:5432/app"},
		{"token", "token: ", random(mixed, 32), ""},
	} {
		text := "line one\n" + c.before + c.secret + c.after
		masked, secrets := Text(text)
		if len(secrets) != 1 || secrets[0].Line != 2 || secrets[0].Kind != c.kind && !strings.Contains(c.before, "x-access") {
			t.Errorf("%q: got %+v, want one %s on line 2", c.before, secrets, c.kind)
		}
		if strings.Contains(masked, c.secret) || !strings.HasSuffix(masked, strings.TrimLeft(c.after, `\n`)) || strings.Count(masked, "\n") != strings.Count(text, "\n") {
			t.Errorf("%q was masked as %q", text, masked)
		}
		if again, secrets := Text(masked); again != masked || secrets != nil {
			t.Errorf("masking %q again gave %q and %+v", masked, again, secrets)
		}
	}
}

func TestExamplesEarnNoWarning(t *testing.T) {
	for _, text := range []string{
		"--token abcdef.0123456789abcdef", "AKIA" + "IOSFODNN7EXAMPLE", "mysql://user:password@db", "password: hunter22",
		"certificate-authority-data: " + base64.StdEncoding.EncodeToString([]byte("-----BEGIN CERTIFICATE-----\n"+random(mixed, 99))),
	} {
		if masked, secrets := Text(text); secrets != nil || !strings.Contains(masked, Mask) {
			t.Errorf("%q: got %q and %+v", text, masked, secrets)
		}
	}
}

func TestOrdinaryTextStays(t *testing.T) {
	for _, text := range []string{
		"dial tcp 10.96.0.1:443 via https://[fd00::1]:6443/api?user=a@b", "docker://nginx:1.27@sha256:" + random(hex, 64),
		"--token **** --discovery-token-ca-cert-hash sha256:" + random(hex, 64), "ghp_" + strings.Repeat("x", 36),
		"client-key-data: REDACTED", begin + "\n...\n" + end, "https://user:${PASSWORD}@host and https://user:<pass>@host",
		"token: /var/run/secrets/kubernetes.io/serviceaccount/token", "secret default-token-x7k2p and token: my-operator-controller-manager-token-9",
		"password authentication failed for user", "Access denied (using password: YES)", "invalid bearer token, Token has expired",
	} {
		if masked, secrets := Text(text); masked != text || secrets != nil {
			t.Errorf("%q: got %q and %+v", text, masked, secrets)
		}
	}
}
