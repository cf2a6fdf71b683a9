package github

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestClosingChanges(t *testing.T) {
	pull := func(repo string, number int, body string, day int) string {
		merged := "null"
		if day > 0 {
			merged = fmt.Sprintf(`"2024-01-%02dT00:00:00Z"`, day)
		}
		return fmt.Sprintf(`{"event": "cross-referenced", "source": {"issue": {"number": %d, "body": %q, "html_url": "https://github.com/%s/pull/%[1]d",
			"pull_request": {"merged_at": %[4]s}}}}`, number, body, repo, merged)
	}
	const own, reopened = "acme/widgets", `{"event": "reopened", "created_at": "2024-01-05T00:00:00Z"}`
	for name, test := range map[string]struct {
		events []string
		want   string
	}{
		"closing words":     {[]string{pull(own, 8, "Closes: #7", 2), pull(own, 9, "fixed https://github.com/acme/widgets/issues/7", 1)}, "9 8"},
		"a mention":         {[]string{pull(own, 8, "See #7. Fixes #70. <!-- Fixes #7 --> Does not fix #7.", 1)}, ""},
		"not merged":        {[]string{pull(own, 8, "Fixes #7", 0)}, ""},
		"another's issue 7": {[]string{pull("acme/charts", 8, "Fixes #7", 1), pull("acme/charts", 9, "Fixes Acme/Widgets#7", 1)}, "9"},
		"reopened":          {[]string{pull(own, 8, "Fixes #7", 1), reopened, pull(own, 9, "Fixes #7", 6)}, "9"},
		"a commit":          {[]string{`{"event": "closed", "commit_id": "abc"}`}, "0abc"},
	} {
		var timeline []timelineEvent
		if err := json.Unmarshal([]byte("["+strings.Join(test.events, ",")+"]"), &timeline); err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range closingChanges(timeline, Address{own, 7}) {
			got = append(got, fmt.Sprint(c.Number, c.Commit))
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
