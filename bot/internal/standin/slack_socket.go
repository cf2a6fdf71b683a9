package standin

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/gorilla/websocket"
)

func (s *Slack) serveSocket(w http.ResponseWriter, r *http.Request) {
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	socket, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	s.locked(func() {
		s.socket = socket
		_ = socket.WriteJSON(Object{"type": "hello"}) // the read below notices a failure
	})
	for {
		var ack struct {
			EnvelopeID string `json:"envelope_id"`
			Payload    json.RawMessage
		}
		if socket.ReadJSON(&ack) != nil {
			break
		}
		s.locked(func() { s.acks[ack.EnvelopeID] = ack.Payload })
	}
	s.locked(func() {
		if s.socket == socket {
			s.socket = nil
		}
	})
}

// Connected reports whether the bot has a socket open.
func (s *Slack) Connected() (open bool) {
	s.locked(func() { open = s.socket != nil })
	return open
}

// Send puts an envelope on the open socket, and returns its ID.
func (s *Slack) Send(kind string, payload Object) (id string) {
	s.locked(func() {
		s.serial++
		id = "envelope-" + strconv.Itoa(s.serial)
		if err := s.socket.WriteJSON(Object{"type": kind, "envelope_id": id, "payload": payload, "accepts_response_payload": true}); err != nil {
			s.t.Errorf("sending an envelope: %v", err)
		}
	})
	return id
}

// Ack is the payload with which an envelope was acknowledged, if it has been.
func (s *Slack) Ack(id string) (payload json.RawMessage, acked bool) {
	s.locked(func() { payload, acked = s.acks[id] })
	return payload, acked
}

// AskToReconnect sends the frame with which Slack retires a connection.
func (s *Slack) AskToReconnect() {
	s.locked(func() {
		if err := s.socket.WriteJSON(Object{"type": "disconnect", "reason": "refresh_requested"}); err != nil {
			s.t.Errorf("sending a disconnect frame: %v", err)
		}
		s.socket = nil
	})
}

// Drop closes the socket without a word.
func (s *Slack) Drop() {
	s.locked(func() {
		if s.socket != nil {
			s.socket.Close()
			s.socket = nil
		}
	})
}
