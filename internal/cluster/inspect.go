package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/faultline-bot/faultline/knowledge"
)

var (
	// ErrNotFound means that the target's namespace or workload does not exist.
	ErrNotFound = errors.New("not found")
	// ErrUnreadable means that the server answers, but lists nothing.
	ErrUnreadable = errors.New("nothing could be read")
)

// An inspection is one look at a cluster.
type inspection struct {
	client  *Client
	base    *knowledge.Base
	version string

	mu     sync.Mutex
	denied map[string][]string // actions, by namespace
	unseen map[string]string   // other failures, by sort and action
}

// Inspect diagnoses each workload of a target. When ctx ends or RBAC refuses, it
// answers from what it has; it fails only if it has seen nothing.
func (c *Client) Inspect(ctx context.Context, base *knowledge.Base, target Target) (Result, error) {
	in := &inspection{client: c, base: base, denied: map[string][]string{}, unseen: map[string]string{}}
	info, err := get[struct{ GitVersion string }](ctx, c, "version")
	if apierrors.IsUnauthorized(err) {
		return Result{}, fmt.Errorf("the cluster does not accept these credentials; log in again: %w", err)
	} else if err != nil && !apierrors.IsForbidden(err) {
		return Result{}, fmt.Errorf("could not reach the cluster: %w", err)
	}
	in.saw("get /version", "", err)
	in.version = info.GitVersion

	s := in.snapshot(ctx, target.Namespace)
	if !slices.Contains(slices.Collect(maps.Values(s.listed)), true) && len(s.pods) == 0 {
		return Result{}, fmt.Errorf("%w. %s", ErrUnreadable, strings.Join(in.gaps(), " "))
	}
	workloads := s.workloads(target)
	if len(workloads) == 0 {
		if err := in.explainNothing(ctx, target); err != nil {
			return Result{}, err
		}
	}
	// If time runs out, it should be on the workloads that look well.
	slices.SortStableFunc(workloads, func(a, b *workload) int { return cmp.Compare(b.troubles(), a.troubles()) })
	diagnosed := make([]Workload, len(workloads))
	var group errgroup.Group
	group.SetLimit(8)
	for i, w := range workloads {
		group.Go(func() error { diagnosed[i] = in.diagnose(ctx, w); return nil })
	}
	_ = group.Wait() // none of them fails
	return in.result(diagnosed), nil
}

func (in *inspection) explainNothing(ctx context.Context, target Target) error {
	if target.Namespace != "" {
		if _, err := get[struct{}](ctx, in.client, "api/v1/namespaces", target.Namespace); apierrors.IsNotFound(err) {
			return fmt.Errorf("the namespace %s was %w", target.Namespace, ErrNotFound)
		}
	}
	if target.Name == "" {
		return nil
	}
	err := fmt.Errorf("%s %s was %w in %s", cmp.Or(target.Kind, "the workload"), target.Name, ErrNotFound, place(target.Namespace))
	if gaps := in.gaps(); len(gaps) > 0 {
		return fmt.Errorf("%w. %s", err, strings.Join(gaps, " "))
	}
	return err
}

// troubles counts the signs, short of logs, that something is wrong.
func (w *workload) troubles() int {
	return len(w.events) + len(slices.DeleteFunc(slices.Clone(w.pods), isWell))
}

func (in *inspection) diagnose(ctx context.Context, w *workload) Workload {
	out := Workload{Namespace: w.namespace, Name: w.String(), Images: []string{}, Pods: len(w.pods)}
	for _, c := range w.containers() {
		out.Images = append(out.Images, c.Image)
	}
	for _, pod := range w.pods {
		if _, ready := readySince(pod); ready || pod.Status.Phase == corev1.PodSucceeded {
			out.Ready++
		}
	}
	report := in.report(ctx, w)
	d := in.base.Diagnose(report)
	crashExplained := slices.ContainsFunc(d.Findings, func(f knowledge.Finding) bool {
		return isCause(f) && strings.HasSuffix(f.Evidence[0].Source, previousSuffix)
	})
	for _, f := range d.Findings {
		// Every healthy program logs a symptom now and then.
		fromLog := strings.HasPrefix(f.Evidence[0].Source, logPrefix)
		if f.Role == knowledge.Harmless || fromLog && w.troubles() == 0 && !isCause(f) || crashExplained && f.Rule == "pod-crash-loop" {
			continue
		}
		checked := in.check(ctx, messageOf(report, f.Evidence[0]))
		withoutPrompts(f.Evidence)
		out.Findings = append(out.Findings, Finding{Finding: f, Namespace: w.namespace, Workload: out.Name, Checked: checked})
	}
	if out.Troubled = len(out.Findings) > 0 || w.troubles() > 0; out.Troubled {
		out.Notes = d.Notes
	}
	if out.Troubled && !slices.ContainsFunc(d.Findings, isCause) {
		withoutPrompts(d.Errors)
		out.Errors = d.Errors
	}
	return out
}

func isCause(f knowledge.Finding) bool {
	return f.Role == knowledge.Cause && f.Confidence != knowledge.Low
}

// messageOf is evidence with the line that it was cut from.
func messageOf(report knowledge.Report, e knowledge.Evidence) string {
	for _, part := range report.Parts {
		if part.Name != e.Source {
			continue
		}
		if lines := strings.Split(part.Text, "\n"); e.Line <= len(lines) {
			return e.Text + " " + strings.ReplaceAll(lines[e.Line-1], `\`, "")
		}
	}
	return e.Text
}

func (in *inspection) result(workloads []Workload) Result {
	// An empty report's diagnosis has the schema, and no list that is nil.
	r := Result{Diagnosis: in.base.Diagnose(knowledge.Report{Parts: []knowledge.Part{{}}}), Findings: []Finding{}, Workloads: workloads, Unseen: in.gaps()}
	r.Labels = []string{}
	if release, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimPrefix(in.version, "v"), "+", "-"), "-"); release != "" {
		r.Versions = []knowledge.Version{{Component: "kubernetes", Version: release, Basis: knowledge.Observed}}
	}
	slices.SortStableFunc(workloads, func(a, b Workload) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for _, w := range workloads {
		r.Findings, r.Errors, r.Failure = append(r.Findings, w.Findings...), append(r.Errors, w.Errors...), r.Failure || w.Troubled
		for _, note := range w.Notes {
			r.Notes = append(r.Notes, w.Name+": "+note)
		}
	}
	if len(r.Findings) > 0 {
		r.Verdict = workloads[0].Diagnosis().Verdict
	}
	return r
}
