package migrate

import (
	"fmt"
	"strconv"
	"strings"
)

// A Release is the minor number of a Kubernetes 1.x.
type Release int

// Newest is the last release whose removals are known.
const Newest Release = 34

func (r Release) String() string { return "1." + strconv.Itoa(int(r)) }

// ParseRelease reads a version such as "1.22" or "v1.25.3-gke.1".
func ParseRelease(text string) (Release, error) {
	rest, isOne := strings.CutPrefix(strings.TrimPrefix(strings.ToLower(text), "v"), "1.")
	minor, _, _ := strings.Cut(rest, ".")
	n, err := strconv.ParseUint(minor, 10, 8)
	if !isOne || err != nil {
		return 0, fmt.Errorf("%q is not a Kubernetes release such as %s", text, Newest)
	}
	return Release(n), nil
}

func findRemoved(version, kind string) (removedAPI, bool) {
	for _, api := range removedAPIs {
		if api.version == version && api.kind == kind {
			return api, true
		}
	}
	return removedAPI{}, false
}

// replacementOn is the newest version of the kind that a release serves. That
// is a later beta if the release is older than the stable version.
func (api removedAPI) replacementOn(to Release) string {
	replacement := api.replacement
	if api.replacementIn > to {
		for _, other := range removedAPIs {
			if other.kind == api.kind && other.removedIn > to {
				replacement = other.version
			}
		}
	}
	return replacement
}

// byHand says what replaces an API that is not converted, or is empty.
func byHand(api removedAPI) string {
	differs := ""
	switch api.kind {
	case "PodSecurityPolicy":
		return "Pod Security Admission replaces it from 1.25 on: label each namespace with pod-security.kubernetes.io/enforce. Until then it is in policy/v1beta1."
	case "Deployment", "DaemonSet", "ReplicaSet", "StatefulSet":
		if api.version != "apps/v1beta2" {
			differs = "spec.selector is required, and the defaults for updates differ"
		}
	case "SubjectAccessReview", "LocalSubjectAccessReview":
		differs = "spec.group is spec.groups"
	case "CertificateSigningRequest":
		differs = "spec.signerName and spec.usages are required"
	case "EndpointSlice":
		differs = "nodeName and zone replace each endpoint's topology"
	case "Event":
		differs = "eventTime, action, reason and the reporting fields are required"
	case "HorizontalPodAutoscaler":
		if api.version == "autoscaling/v2beta1" {
			differs = "each metric has a target with a type"
		}
	case "PriorityLevelConfiguration":
		if !strings.HasSuffix(api.version, "v1beta3") {
			differs = "assuredConcurrencyShares is nominalConcurrencyShares"
		}
	}
	if differs == "" {
		return ""
	}
	return fmt.Sprintf("Move it by hand to %s (served since %s), where %s.", api.replacement, api.replacementIn, differs)
}
