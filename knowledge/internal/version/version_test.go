package version

import (
	"strings"
	"testing"
)

func allows(t *testing.T, constraint, release string) Answer {
	t.Helper()
	c, err := ParseConstraint(constraint)
	if err != nil {
		t.Fatal(err)
	}
	span, err := Parse(release)
	if err != nil {
		t.Fatal(err)
	}
	return c.Allows(span)
}

func TestOrder(t *testing.T) {
	ordered := strings.Fields("0.5.0.dev231207 0.5.0.dev231225 0.5.0a1 0.5.0b0 v0.5.0-beta.2 0.5.0.preview3 0.5.0-rc.1 0.5.0 0.5.1+k3s1 0.10.0b0 1.9.9-gke.700 1.10.0 19.03.5")
	for i, a := range ordered {
		for j, b := range ordered {
			if got := allows(t, "<"+b, a); (got == Yes) != (i < j) || got == Maybe {
				t.Errorf("%s < %s gives %d", a, b, got)
			}
		}
	}
}

func TestConstraintsOnRoughVersions(t *testing.T) {
	for _, c := range []struct {
		constraint, release string
		want                Answer
	}{
		{"<1.20.11", "1.20", Maybe}, {"<1.20.11", "1.19", Yes}, {">=1.22", "1.22", Yes}, {">=1.22", "1.22.0-rc.1", Yes},
		{"<=1.22", "1.22.9", Yes}, {">1.22", "1.22.9", No}, {"1.22", "1.22.9", Yes}, {"=1.22.9", "1.22", Maybe},
		{"<1.20 || >= 1.21, <1.21.5", "1.21.4", Yes}, {"<1.20 || >=1.21 <1.21.5", "1.20.3", No}, {">=3", "3", Yes},
	} {
		if got := allows(t, c.constraint, c.release); got != c.want {
			t.Errorf("%s on %s gives %d, want %d", c.constraint, c.release, got, c.want)
		}
	}
	for _, bad := range []string{"", ">=", "1.2 ||", "newer", "<<1"} {
		if _, err := ParseConstraint(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
