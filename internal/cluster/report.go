package cluster

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/faultline-bot/faultline/knowledge"
)

const (
	// mostPods is how many of a workload's pods are read, each in another state.
	mostPods = 5
	// recent is how long a ready pod's log and restarts still count.
	recent = time.Hour
)

// report writes down a workload as a careful reporter would, so that the rules
// read it as they read anything else.
func (in *inspection) report(ctx context.Context, w *workload) knowledge.Report {
	parts := []knowledge.Part{{Name: "cluster", Text: "Kubernetes version: " + in.version}, {Name: w.String(), Text: w.manifest()}}
	for _, about := range slices.SortedFunc(maps.Keys(w.events), compareRefs) {
		if !slices.ContainsFunc(w.pods, func(p *corev1.Pod) bool { return about.kind == podKind.name && p.Name == about.name }) {
			parts = append(parts, knowledge.Part{Name: "events of " + about.String(), Text: describe(about, eventLines(w.events[about]))})
		}
	}
	for _, pod := range w.samples() {
		r := ref{pod.Namespace, podKind.name, pod.Name}
		parts = append(parts, knowledge.Part{Name: r.String(), Text: describe(r, append(stateLines(pod), eventLines(w.events[r])...))})
		parts = append(parts, in.logs(ctx, pod)...)
	}
	return knowledge.Report{Parts: parts}
}

func describe(r ref, lines []string) string {
	return fmt.Sprintf("$ kubectl -n %s describe %s %s\n%s\n", cmp.Or(r.namespace, "default"), strings.ToLower(r.kind), r.name, strings.Join(lines, "\n"))
}

func (w *workload) containers() []corev1.Container {
	var spec corev1.PodSpec
	if w.owner != nil {
		spec = w.owner.Spec.Template.Spec
	}
	if len(spec.Containers) == 0 && len(w.pods) > 0 {
		spec = w.pods[0].Spec
	}
	return slices.Concat(spec.InitContainers, spec.Containers)
}

// manifest has names and images only: arguments and variables can hold secrets.
func (w *workload) manifest() string {
	var b strings.Builder
	fmt.Fprintf(&b, "apiVersion: v1\nkind: %s\nmetadata:\n  name: %s\n  namespace: %s\n", w.kind, w.name, w.namespace)
	if w.owner != nil && w.owner.Metadata.Labels["helm.sh/chart"] != "" {
		b.WriteString("  labels:\n")
		for _, key := range []string{"helm.sh/chart", "app.kubernetes.io/version"} {
			fmt.Fprintf(&b, "    %s: %s\n", key, w.owner.Metadata.Labels[key])
		}
	}
	b.WriteString("spec:\n  containers:\n")
	for _, c := range w.containers() {
		fmt.Fprintf(&b, "  - name: %s\n    image: %s\n", c.Name, oneLine(c.Image))
	}
	if w.owner != nil {
		for _, c := range w.owner.Status.Conditions {
			if failed := c.Type == "ReplicaFailure" || c.Type == "Failed"; failed && c.Status == metav1.ConditionTrue || c.Type == "Progressing" && c.Status == metav1.ConditionFalse {
				fmt.Fprintf(&b, "Error: %s: %s\n", c.Reason, oneLine(c.Message))
			}
		}
	}
	return b.String()
}

// samples picks one pod for each state that the pods are in, the troubled first.
func (w *workload) samples() []*corev1.Pod {
	var troubled, well []*corev1.Pod
	seen := map[string]bool{}
	for _, pod := range w.pods {
		state := fmt.Sprint(pod.Status.Phase, pod.Status.Reason, isWell(pod))
		for _, c := range statuses(pod) {
			state += fmt.Sprint(c.Image, c.Ready, reason(c.State), reason(c.LastTerminationState))
		}
		for _, e := range w.events[ref{pod.Namespace, podKind.name, pod.Name}] {
			if !strings.Contains(state, e.Reason) {
				state += e.Reason
			}
		}
		switch {
		case seen[state], pod.Status.Phase == corev1.PodSucceeded:
		case isWell(pod):
			well = append(well, pod)
		default:
			troubled = append(troubled, pod)
		}
		seen[state] = true
	}
	all := slices.Concat(troubled, well)
	return all[:min(len(all), mostPods)]
}

func statuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

func reason(state corev1.ContainerState) string {
	switch {
	case state.Waiting != nil:
		return state.Waiting.Reason
	case state.Terminated != nil:
		return fmt.Sprint(state.Terminated.Reason, state.Terminated.ExitCode)
	}
	return ""
}

// lastFailure is the end of a container's previous run, if that still matters.
func lastFailure(c corev1.ContainerStatus) *corev1.ContainerStateTerminated {
	last := c.LastTerminationState.Terminated
	if last != nil && c.Ready && time.Since(last.FinishedAt.Time) > recent {
		return nil
	}
	return last
}

func isWell(pod *corev1.Pod) bool {
	_, ready := readySince(pod)
	return pod.Status.Phase == corev1.PodSucceeded ||
		ready && !slices.ContainsFunc(statuses(pod), func(c corev1.ContainerStatus) bool { return lastFailure(c) != nil })
}

func stateLines(pod *corev1.Pod) []string {
	var lines []string
	add := func(subject, reason, message string) {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("Error: %s, reason: %s: %s", subject, reason, oneLine(message)), ": "))
	}
	if pod.Status.Reason != "" {
		add(strings.ToLower(string(pod.Status.Phase)), pod.Status.Reason, pod.Status.Message)
	}
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			add("not scheduled", c.Reason, c.Message)
		}
	}
	for _, c := range statuses(pod) {
		if w := c.State.Waiting; w != nil && w.Reason != "ContainerCreating" && w.Reason != "PodInitializing" {
			add("container="+c.Name+" is waiting", w.Reason, w.Message)
		}
		for _, end := range []*corev1.ContainerStateTerminated{c.State.Terminated, lastFailure(c)} {
			if end != nil && end.ExitCode != 0 {
				add(fmt.Sprintf("container=%s ended with exit code %d", c.Name, end.ExitCode), end.Reason, end.Message)
			}
		}
	}
	return lines
}

func eventLines(events []corev1.Event) []string {
	lines := make([]string, len(events))
	for i, e := range events {
		age := max(time.Since(lastSeen(e)), 0).Round(time.Second)
		lines[i] = fmt.Sprintf("  Warning  %s  %s  %s  %s", oneLine(e.Reason), age, oneLine(cmp.Or(e.Source.Component, e.ReportingController, "unknown")), oneLine(e.Message))
	}
	return lines
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
