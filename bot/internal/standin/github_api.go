package standin

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// A call is one authenticated request, with whatever its path names.
type call struct {
	http.ResponseWriter
	*http.Request
	as           User
	installation int
	repo         *Repo
	issue        *Issue
	comment      *Comment
}

func (c call) refuse(code int, message string) {
	respond(c.ResponseWriter, code, Object{"message": message})
}

func (c call) ok(value Object) { respond(c.ResponseWriter, http.StatusOK, value) }

func (g *GitHub) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range map[string]func(call){
		"GET /user":                      g.getUser,
		"GET /app":                       func(c call) { c.ok(Object{"id": AppID, "slug": "faultline"}) },
		"GET /app/installations":         g.listInstallations,
		"GET /installation/repositories": g.listRepos,
		"GET /orgs/{org}/repos":          g.listRepos,
		"POST /app/installations/{installation}/access_tokens": g.issueToken,

		"GET R":                                   func(c call) { g.Change(func() { c.ok(c.repo.json()) }) },
		"GET R/installation":                      func(c call) { g.Change(func() { c.ok(g.installationJSON(ownerOf(c.repo.Name))) }) },
		"GET R/contents/{path...}":                g.getContents,
		"GET R/labels/{label}":                    g.getLabel,
		"POST R/labels":                           g.createLabel,
		"GET R/issues":                            g.listIssues,
		"GET R/issues/comments":                   g.listComments,
		"GET R/issues/{number}":                   func(c call) { g.Change(func() { c.ok(c.issue.json()) }) },
		"GET R/issues/{number}/comments":          g.listComments,
		"GET R/issues/{number}/events":            func(c call) { g.Change(func() { g.page(c, c.issue.events) }) },
		"GET R/issues/{number}/timeline":          func(c call) { g.Change(func() { g.page(c, c.issue.events) }) },
		"GET R/pulls/{number}":                    g.getPull,
		"GET R/releases":                          g.listReleases,
		"GET R/compare/{range}":                   g.compare,
		"POST R/issues/{number}/comments":         g.createComment,
		"POST R/issues/{number}/labels":           g.addLabels,
		"DELETE R/issues/{number}/labels/{label}": g.removeLabel,
		"PATCH R/comments/{comment}":              g.editComment,
		"DELETE R/comments/{comment}":             g.deleteComment,
		"GET R/comments/{comment}/reactions":      g.listReactions,
		"POST R/comments/{comment}/reactions":     g.createReaction,
	} {
		method, path, _ := strings.Cut(pattern, " ")
		mux.HandleFunc(method+" /api/v3"+strings.Replace(path, "R", "/repos/{owner}/{repo}", 1), func(w http.ResponseWriter, r *http.Request) {
			c, found := call{ResponseWriter: w, Request: r}, false
			if g.Change(func() { found = g.authenticate(&c) && g.resolve(&c) }); found {
				handle(c)
			}
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var serve http.HandlerFunc
		if g.Change(func() { serve = g.files[r.URL.Path] }); serve != nil {
			serve(w, r)
			return
		}
		// ServeMux cannot tell /issues/comments/{id} from /issues/{number}/comments.
		r.URL.Path = strings.Replace(r.URL.Path, "/issues/comments/", "/comments/", 1)
		mux.ServeHTTP(w, r)
	})
}

func (g *GitHub) authenticate(c *call) bool {
	_, token, _ := strings.Cut(c.Request.Header.Get("Authorization"), " ")
	forApp := strings.Contains(c.URL.Path, "/v3/app") || strings.HasSuffix(c.URL.Path, "/installation")
	var generation int
	_, err := fmt.Sscanf(token, "installation-%d-%d", &c.installation, &generation)
	switch {
	case forApp != (strings.Count(token, ".") == 2): // the App's routes take its JWT, and only they do
	case forApp, err == nil && generation == g.revoked:
		c.as = App
	case token == PersonalToken:
		c.as = Owner
	case token == ActionsToken:
		c.as = Actions
	case token == "" && c.Method == http.MethodGet:
		return true
	}
	if c.as.Login == "" {
		c.refuse(http.StatusUnauthorized, "Bad credentials")
	}
	return c.as.Login != ""
}

func (g *GitHub) resolve(c *call) bool {
	owner := c.PathValue("owner")
	if owner == "" {
		return true
	}
	c.repo = g.repos[owner+"/"+c.PathValue("repo")]
	if c.repo == nil || c.repo.Private && c.as.Login == "" || c.installation != 0 && g.owners[c.installation-1] != owner {
		c.refuse(http.StatusNotFound, "Not Found")
		return false
	}
	for _, i := range c.repo.issues {
		if strconv.Itoa(i.number) == c.PathValue("number") {
			c.issue = i
		}
		for _, comment := range i.comments {
			if strconv.FormatInt(comment.ID, 10) == c.PathValue("comment") {
				c.issue, c.comment = i, comment
			}
		}
	}
	switch {
	case c.PathValue("number")+c.PathValue("comment") == "":
		return true
	case c.issue == nil:
		c.refuse(http.StatusNotFound, "Not Found")
	case c.issue.Deleted:
		c.refuse(http.StatusGone, "This issue was deleted")
	case c.issue.MovedAway:
		c.ResponseWriter.Header().Set("Location", g.APIURL+"/repos/elsewhere/other/issues/1")
		c.refuse(http.StatusMovedPermanently, "Moved Permanently")
	default:
		return true
	}
	return false
}

// page serves by cursor alone, as GitHub does for large lists.
func (g *GitHub) page(c call, items []Object) {
	query := c.URL.Query()
	if query.Has("page") {
		c.refuse(http.StatusUnprocessableEntity, "use cursor based pagination")
		return
	}
	size, err := strconv.Atoi(query.Get("per_page"))
	if err != nil {
		size = 30
	}
	from, _ := strconv.Atoi(query.Get("after"))
	to := min(len(items), from+min(size, g.pageSize))
	if to < len(items) {
		query.Set("after", strconv.Itoa(to))
		path := strings.Replace(c.URL.Path, c.repoPath()+"/comments/", c.repoPath()+"/issues/comments/", 1)
		c.ResponseWriter.Header().Set("Link", `<`+g.URL+path+"?"+query.Encode()+`>; rel="next"`)
	}
	respond(c.ResponseWriter, http.StatusOK, append([]Object{}, items[min(from, to):to]...))
}

func (c call) repoPath() string { return "/" + c.PathValue("owner") + "/" + c.PathValue("repo") }

func decode[T any](c call) (value T) {
	_ = json.NewDecoder(c.Body).Decode(&value) // a bad body reads as empty, which each route refuses
	return value
}

func (g *GitHub) getUser(c call) {
	if c.as.Type != "User" {
		c.refuse(http.StatusForbidden, "Resource not accessible by integration")
		return
	}
	c.ok(c.as.json())
}

func (g *GitHub) installationJSON(owner string) Object {
	return Object{
		"id": 1 + slices.Index(g.owners, owner), "account": Object{"login": owner},
		"permissions": Object{"issues": "write", "contents": "read"}, "events": []string{"issues", "issue_comment"},
	}
}

func (g *GitHub) listInstallations(c call) {
	g.Change(func() {
		var all []Object
		for _, owner := range g.owners {
			all = append(all, g.installationJSON(owner))
		}
		g.page(c, all)
	})
}

func (g *GitHub) issueToken(c call) {
	g.Change(func() {
		respond(c.ResponseWriter, http.StatusCreated, Object{
			"token": fmt.Sprintf("installation-%s-%d", c.PathValue("installation"), g.revoked), "expires_at": "2999-01-01T00:00:00Z",
		})
	})
}

func (g *GitHub) listRepos(c call) {
	g.Change(func() {
		var all []Object
		for _, name := range slices.Sorted(maps.Keys(g.repos)) {
			if ownerOf(name) == c.PathValue("org") || c.installation != 0 && ownerOf(name) == g.owners[c.installation-1] {
				all = append(all, g.repos[name].json())
			}
		}
		if c.installation != 0 {
			c.ok(Object{"total_count": len(all), "repositories": all})
			return
		}
		g.page(c, all)
	})
}
