package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"
)

// The stand-in's credentials, and who the bot is there.
const (
	BotToken  = "xoxb-stand-in"
	AppToken  = "xapp-stand-in"
	BotUser   = "UFAULTLINE"
	botID     = "BFAULTLINE"
	Uninvited = "CUNINVITED" // a channel that the bot has not joined
)

// Slack serves the Web API, response URLs, files and Socket Mode.
type Slack struct {
	traffic
	URL, APIURL string

	t        testing.TB
	mu       sync.Mutex
	messages []*Message
	views    []View
	files    map[string][]byte
	uses     map[string]int // by response URL
	scopes   string
	serial   int
	socket   *websocket.Conn
	acks     map[string]json.RawMessage
}

// A Message is a post in a channel, or a private reply.
type Message struct {
	Channel, TS, Thread string
	User, BotID         string
	Text                string
	Blocks              []Block
	Edits               int
	// To is the one person who sees an ephemeral message.
	To string
	// Extra is further fields of the message, such as files or attachments.
	Extra Object

	metadata json.RawMessage
}

// A View is a modal that the bot opened.
type View struct {
	PrivateMetadata string `json:"private_metadata"`
	Blocks          []Block
}

// NewSlack starts a stand-in that ends with the test. A message over a limit fails the test.
func NewSlack(t testing.TB) *Slack {
	t.Helper()
	s := &Slack{t: t, files: map[string][]byte{}, uses: map[string]int{}, acks: map[string]json.RawMessage{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /api/{method}", s.serveAPI)
	mux.HandleFunc("POST /respond/{channel}/{user}/{serial}", s.serveResponse)
	mux.HandleFunc("GET /files/{name}", s.serveFile)
	mux.HandleFunc("GET /socket", s.serveSocket)
	server := httptest.NewServer(s.wrap(mux))
	t.Cleanup(func() { s.Drop(); server.Close() })
	s.URL, s.APIURL = server.URL, server.URL+"/api"
	return s
}

func (s *Slack) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// GrantScopes sets the scopes that auth.test reports.
func (s *Slack) GrantScopes(scopes ...string) {
	s.locked(func() { s.scopes = strings.Join(scopes, ",") })
}

// Post adds somebody's message, and returns it with its timestamp.
func (s *Slack) Post(m Message) Message {
	s.locked(func() { m = *s.add(m) })
	return m
}

func (s *Slack) add(m Message) *Message {
	s.serial++
	m.TS = fmt.Sprintf("1700000000.%06d", s.serial)
	s.messages = append(s.messages, &m)
	return &m
}

// FromBot lists what the bot has said, in public or not.
func (s *Slack) FromBot() (said []Message) {
	s.locked(func() {
		for _, m := range s.messages {
			if m.BotID == botID {
				said = append(said, *m)
			}
		}
	})
	return said
}

// Views lists the modals that the bot has opened.
func (s *Slack) Views() (views []View) {
	s.locked(func() { views = slices.Clone(s.views) })
	return views
}

// ResponseURL makes a fresh one, good for five uses.
func (s *Slack) ResponseURL(channel, user string) (url string) {
	s.locked(func() {
		s.serial++
		url = fmt.Sprintf("%s/respond/%s/%s/%d", s.URL, channel, user, s.serial)
	})
	return url
}

// Upload stores a file, and returns it as a message lists it.
func (s *Slack) Upload(name string, data []byte) Object {
	s.locked(func() { s.files[name] = data })
	return s.fileJSON(name)
}

func (s *Slack) fileJSON(name string) Object {
	return Object{"id": name, "name": name, "mimetype": "text/plain", "url_private": s.URL + "/files/" + name}
}

// JSON is the message as events and conversations.replies give it.
func (m Message) JSON() Object {
	o := Object{"type": "message", "channel": m.Channel, "ts": m.TS, "text": m.Text}
	for key, value := range map[string]string{"thread_ts": m.Thread, "user": m.User, "bot_id": m.BotID} {
		if value != "" {
			o[key] = value
		}
	}
	for key, value := range m.Extra {
		o[key] = value
	}
	return o
}

// Button is the value of the button with an action ID, or "".
func (m Message) Button(action string) string {
	for _, b := range m.Blocks {
		for _, e := range b.Elements {
			if e.ActionID == action {
				return e.Value
			}
		}
	}
	return ""
}

func (s *Slack) serveFile(w http.ResponseWriter, r *http.Request) {
	var data []byte
	if s.locked(func() { data = s.files[r.PathValue("name")] }); data == nil || r.Header.Get("Authorization") != "Bearer "+BotToken {
		http.Error(w, "sign in", http.StatusForbidden)
		return
	}
	_, _ = w.Write(data)
}

func (s *Slack) serveResponse(w http.ResponseWriter, r *http.Request) {
	var body struct {
		Text         string
		Blocks       []Block
		ResponseType string `json:"response_type"`
		Thread       string `json:"thread_ts"`
	}
	if json.NewDecoder(r.Body).Decode(&body) != nil || !s.withinLimits(body.Text, body.Blocks) {
		http.Error(w, "invalid_blocks", http.StatusBadRequest)
		return
	}
	m := Message{Channel: r.PathValue("channel"), Thread: body.Thread, User: BotUser, BotID: botID, Text: body.Text, Blocks: body.Blocks}
	if body.ResponseType != "in_channel" {
		m.To = r.PathValue("user")
	}
	s.locked(func() {
		if s.uses[r.URL.Path]++; s.uses[r.URL.Path] > 5 {
			http.Error(w, "used_url", http.StatusNotFound)
			return
		}
		s.add(m)
	})
}

func (s *Slack) withinLimits(text string, blocks []Block) bool {
	err := CheckMessage(text, blocks)
	if err != nil {
		s.t.Errorf("Slack would refuse this message: %v", err)
	}
	return err == nil
}

func (s *Slack) serveAPI(w http.ResponseWriter, r *http.Request) {
	method, token := r.PathValue("method"), BotToken
	if method == "apps.connections.open" {
		token = AppToken
	}
	result, failure := Object{}, ""
	switch {
	case r.Header.Get("Authorization") != "Bearer "+token && r.FormValue("token") != token:
		failure = "invalid_auth"
	case r.FormValue("channel") == Uninvited:
		failure = "not_in_channel"
	default:
		s.locked(func() {
			w.Header().Set("X-OAuth-Scopes", s.scopes)
			result, failure = s.call(method, r)
		})
	}
	if failure != "" {
		result = Object{"error": failure}
	}
	result["ok"] = failure == ""
	respond(w, http.StatusOK, result)
}

func (s *Slack) call(method string, r *http.Request) (result Object, failure string) {
	switch method {
	case "auth.test":
		return Object{"url": "https://example.slack.com/", "team": "Example", "user": "faultline", "user_id": BotUser, "bot_id": botID}, ""
	case "apps.connections.open":
		return Object{"url": "ws" + strings.TrimPrefix(s.URL, "http") + "/socket"}, ""
	case "chat.postMessage", "chat.postEphemeral", "chat.update":
		return s.write(method, r)
	case "conversations.replies", "conversations.history":
		return s.replies(r), ""
	case "files.info":
		return Object{"file": s.fileJSON(r.FormValue("file"))}, ""
	case "views.open":
		var body struct{ View View }
		if json.NewDecoder(r.Body).Decode(&body) != nil || len(body.View.PrivateMetadata) > 3000 {
			return nil, "invalid_arguments"
		}
		s.views = append(s.views, body.View)
		return Object{}, ""
	}
	return nil, "unknown_method"
}

func (s *Slack) write(method string, r *http.Request) (result Object, failure string) {
	m := Message{
		Channel: r.FormValue("channel"), Thread: r.FormValue("thread_ts"), User: BotUser, BotID: botID,
		Text: r.FormValue("text"), To: r.FormValue("user"), metadata: json.RawMessage(r.FormValue("metadata")),
	}
	if json.Unmarshal([]byte(r.FormValue("blocks")), &m.Blocks) != nil || !s.withinLimits(m.Text, m.Blocks) {
		return nil, "invalid_blocks"
	}
	if method != "chat.update" {
		return Object{"channel": m.Channel, "ts": s.add(m).TS}, ""
	}
	for _, old := range s.messages {
		if old.TS == r.FormValue("ts") && old.Channel == m.Channel && old.BotID == botID {
			old.Text, old.Blocks, old.Edits = m.Text, m.Blocks, old.Edits+1
			return Object{"channel": m.Channel, "ts": old.TS}, ""
		}
	}
	return nil, "message_not_found"
}

func (s *Slack) replies(r *http.Request) Object {
	all := []Object{}
	for _, m := range s.messages {
		if ts := r.FormValue("ts"); m.Channel == r.FormValue("channel") && m.To == "" && (m.TS == ts || m.Thread == ts) {
			o := m.JSON()
			if len(m.metadata) > 0 && r.FormValue("include_all_metadata") == "1" {
				o["metadata"] = m.metadata
			}
			all = append(all, o)
		}
	}
	from, _ := strconv.Atoi(r.FormValue("cursor"))
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	to, next := min(len(all), from+limit), ""
	if to < len(all) {
		next = strconv.Itoa(to)
	}
	return Object{"messages": all[from:to], "has_more": next != "", "response_metadata": Object{"next_cursor": next}}
}
