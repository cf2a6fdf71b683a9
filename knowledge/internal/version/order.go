package version

import "golang.org/x/mod/semver"

// Compare orders spans by their first release.
func Compare(a, b Span) int { return semver.Compare(a.low, b.low) }
