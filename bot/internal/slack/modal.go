package slack

import (
	"context"
	"encoding/json"
	"strings"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/bot/internal/upload"
)

const (
	pasteInput   = "paste"
	fileInput    = "files"
	longestPaste = 3000 // Slack's limit on a text input
)

// openModal runs before the acknowledgement, since a trigger lasts three seconds.
// The modal carries the request, so nothing is stored until it is submitted.
func (s *Service) openModal(ctx context.Context, trigger string, r request) error {
	origin, err := json.Marshal(r)
	if err != nil {
		return err
	}
	box := slackapi.NewPlainTextInputBlockElement(nil, pasteInput).WithMultiline(true).WithMaxLength(longestPaste)
	files := slackapi.NewFileInputBlockElement(fileInput).WithMaxFiles(upload.MostFiles)
	_, err = s.api.OpenViewContext(ctx, trigger, slackapi.ModalViewRequest{
		Type: slackapi.VTModal, CallbackID: actionDiagnose, PrivateMetadata: string(origin),
		Title: plainText("Faultline"), Submit: plainText("Diagnose"), Close: plainText("Cancel"),
		Blocks: slackapi.Blocks{BlockSet: []slackapi.Block{
			slackapi.NewInputBlock(pasteInput, plainText("Error or log"), plainText("Up to 3,000 characters. Add your Kubernetes version if you know it."), box).WithOptional(true),
			slackapi.NewInputBlock(fileInput, plainText("Or a longer log"), plainText("Up to 5 files of 25 MB: text, .gz or .zip."), files).WithOptional(true),
		}},
	})
	return err
}

type submittedView struct {
	ID              string
	PrivateMetadata string `json:"private_metadata"`
	State           struct {
		Values map[string]map[string]struct {
			Value string
			Files []fileRef
		}
	}
}

func (s *Service) receiveModal(ctx context.Context, i interaction) (json.RawMessage, error) {
	var r request
	if json.Unmarshal([]byte(i.View.PrivateMetadata), &r) != nil {
		return nil, errMalformed
	}
	values := i.View.State.Values
	r.Action, r.Paste = actionDiagnose, newPaste(values[pasteInput][pasteInput].Value, values[fileInput][fileInput].Files)
	if strings.TrimSpace(r.Paste.Text) == "" && len(r.Paste.Files) == 0 {
		return json.Marshal(slackapi.NewErrorsViewSubmissionResponse(map[string]string{pasteInput: "Paste an error, or add a file."}))
	}
	return nil, s.enqueue(ctx, r, i.View.ID, r.ResponseURL)
}
