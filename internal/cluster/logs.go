package cluster

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/knowledge"
)

const (
	logLines = 500
	logBytes = 1 << 20
	// logTime keeps one lost node from using up the whole time limit.
	logTime = 8 * time.Second
	// logPrefix starts the name of each part that is a log.
	logPrefix      = "log of "
	previousSuffix = " (previous)"
	// promptEvery is how often a log is headed by its command. The rules learn
	// the pod and container from a command, if it is not too far above.
	promptEvery = 100
)

func (in *inspection) logs(ctx context.Context, pod *corev1.Pod) []knowledge.Part {
	var parts []knowledge.Part
	read := func(c corev1.ContainerStatus, previous bool) {
		name := logPrefix + pod.Name + "/" + c.Name
		if previous {
			name += previousSuffix
		}
		text, err := in.client.log(ctx, pod, c, previous)
		if in.saw("get pods/log", pod.Namespace, err) && text != "" {
			parts = append(parts, knowledge.Part{Name: name, Text: withPrompts(fmt.Sprintf("$ kubectl -n %s logs %s -c %s\n", pod.Namespace, pod.Name, c.Name), text)})
		}
	}
	for _, c := range statuses(pod) {
		if lastFailure(c) != nil {
			read(c, true)
		}
		if c.State.Running != nil || c.State.Terminated != nil && c.State.Terminated.ExitCode != 0 {
			read(c, false)
		}
	}
	return parts
}

func (c *Client) log(ctx context.Context, pod *corev1.Pod, container corev1.ContainerStatus, previous bool) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, logTime)
	defer cancel()
	request := c.raw.Get().AbsPath("api/v1/namespaces", pod.Namespace, "pods", pod.Name, "log").SetHeader("Accept", "*/*").
		Param("container", container.Name).Param("previous", strconv.FormatBool(previous)).
		Param("tailLines", strconv.Itoa(logLines)).Param("limitBytes", strconv.Itoa(logBytes))
	if container.Ready && !previous {
		request.Param("sinceSeconds", strconv.Itoa(int(recent.Seconds())))
	}
	stream, err := request.Stream(ctx)
	if err != nil {
		return "", err
	}
	defer stream.Close()
	data, err := io.ReadAll(io.LimitReader(stream, logBytes))
	// Masked now, since a prompt could later fall in the middle of a key.
	return redact.String(strings.ToValidUTF8(string(data), "")), err
}

func withPrompts(prompt, log string) string {
	var b strings.Builder
	for lines := range slices.Chunk(slices.Collect(strings.Lines(log)), promptEvery) {
		b.WriteString(prompt + strings.Join(lines, ""))
	}
	return b.String()
}

// withoutPrompts numbers the lines of a log as they were fetched.
func withoutPrompts(evidence []knowledge.Evidence) {
	for i, e := range evidence {
		if strings.HasPrefix(e.Source, logPrefix) {
			evidence[i].Line -= 1 + (e.Line-1)/(promptEvery+1)
		}
	}
}
