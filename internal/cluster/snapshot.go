package cluster

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// An owner is what the kinds that own pods have in common.
type owner struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Replicas *int32                 `json:"replicas"`
		Template corev1.PodTemplateSpec `json:"template"`
	} `json:"spec"`
	Status struct {
		Replicas   int32              `json:"replicas"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// A workload is a top-level object with all that belongs to it.
type workload struct {
	ref
	owner  *owner // nil for a bare pod, or a kind that is not read
	pods   []*corev1.Pod
	events map[ref][]corev1.Event
}

// A snapshot is the objects of a target's namespace.
type snapshot struct {
	pods   map[ref]*corev1.Pod
	owners map[ref]*owner
	events []corev1.Event
	listed map[string]bool // the kinds that were read in full
}

func (in *inspection) snapshot(ctx context.Context, namespace string) *snapshot {
	s := &snapshot{pods: map[ref]*corev1.Pod{}, owners: map[ref]*owner{}, listed: map[string]bool{}}
	pods, err := list[corev1.Pod](ctx, in.client, podKind.resource, namespace, "")
	s.listed[podKind.name] = in.saw("list pods", namespace, err)
	for i, pod := range pods {
		s.pods[ref{pod.Namespace, podKind.name, pod.Name}] = &pods[i]
	}
	s.events, err = list[corev1.Event](ctx, in.client, resourceOf("", "events"), namespace, "type=Warning")
	s.listed["Event"] = in.saw("list events", namespace, err)
	for _, k := range ownerKinds {
		owners, err := list[owner](ctx, in.client, k.resource, namespace, "")
		if !apierrors.IsNotFound(err) { // a server may be too old for the kind
			s.listed[k.name] = in.saw("list "+k.resource.GroupResource().String(), namespace, err)
		}
		for i, o := range owners {
			s.owners[ref{o.Metadata.Namespace, k.name, o.Metadata.Name}] = &owners[i]
		}
	}
	return s
}

// lineage is an object and its controllers, the workload last.
func (s *snapshot) lineage(r ref) []ref {
	line := []ref{r}
	for len(line) < 8 { // references can form a cycle
		var controller *metav1.OwnerReference
		if pod := s.pods[r]; pod != nil {
			controller = metav1.GetControllerOf(pod)
		} else if o := s.owners[r]; o != nil && r.kind != "Deployment" && r.kind != "StatefulSet" && r.kind != "DaemonSet" {
			controller = metav1.GetControllerOf(&o.Metadata)
		} else if pod := s.pods[line[0]]; pod != nil && r.kind == "ReplicaSet" {
			// Without the right to list ReplicaSets, the name still tells.
			if name, ok := strings.CutSuffix(r.name, "-"+pod.Labels["pod-template-hash"]); ok {
				controller = &metav1.OwnerReference{Kind: "Deployment", Name: name}
			}
		}
		if controller == nil || controller.Kind == "Node" {
			break
		}
		r = ref{r.namespace, controller.Kind, controller.Name}
		line = append(line, r)
	}
	return line
}

// workloads sorts what the target selects by what it belongs to.
func (s *snapshot) workloads(target Target) []*workload {
	byRef := map[ref]*workload{}
	find := func(r ref) *workload {
		line := s.lineage(r)
		if !slices.ContainsFunc(line, target.selects) {
			return &workload{events: map[ref][]corev1.Event{}}
		}
		top := line[len(line)-1]
		if byRef[top] == nil {
			byRef[top] = &workload{ref: top, owner: s.owners[top], events: map[ref][]corev1.Event{}}
		}
		return byRef[top]
	}
	for r := range s.owners {
		find(r)
	}
	users := map[ref]ref{} // a claim's events belong with a pod that waits for it
	for _, r := range slices.SortedFunc(maps.Keys(s.pods), compareRefs) {
		w := find(r)
		w.pods = append(w.pods, s.pods[r])
		for _, volume := range s.pods[r].Spec.Volumes {
			if claim := volume.PersistentVolumeClaim; claim != nil {
				users[ref{r.namespace, "PersistentVolumeClaim", claim.ClaimName}] = r
			}
		}
	}
	slices.SortStableFunc(s.events, func(a, b corev1.Event) int { return lastSeen(a).Compare(lastSeen(b)) })
	for _, e := range s.events {
		about := ref{e.InvolvedObject.Namespace, e.InvolvedObject.Kind, e.InvolvedObject.Name}
		if subject := cmp.Or(users[about], about); !s.isOver(e, about, subject) {
			w := find(subject)
			w.events[about] = append(w.events[about], e)
		}
	}
	return slices.SortedFunc(maps.Values(byRef), func(a, b *workload) int { return compareRefs(a.ref, b.ref) })
}

func compareRefs(a, b ref) int {
	return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.name, b.name), cmp.Compare(a.kind, b.kind))
}

// isOver reports whether an event's trouble has passed: they linger for an hour.
func (s *snapshot) isOver(e corev1.Event, about, subject ref) bool {
	if pod := s.pods[subject]; pod != nil {
		replaced := about == subject && e.InvolvedObject.UID != "" && e.InvolvedObject.UID != pod.UID
		scheduled := e.Reason == "FailedScheduling" && pod.Spec.NodeName != ""
		since, ready := readySince(pod)
		return replaced || scheduled || pod.Status.Phase == corev1.PodSucceeded || ready && !lastSeen(e).After(since)
	}
	if o := s.owners[subject]; o != nil {
		return e.Reason == "FailedCreate" && o.Spec.Replicas != nil && o.Status.Replicas >= *o.Spec.Replicas
	}
	return s.listed[subject.kind]
}

func lastSeen(e corev1.Event) time.Time {
	switch {
	case e.Series != nil:
		return e.Series.LastObservedTime.Time
	case !e.LastTimestamp.IsZero():
		return e.LastTimestamp.Time
	}
	return e.CreationTimestamp.Time
}

func readySince(pod *corev1.Pod) (time.Time, bool) {
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue {
			return c.LastTransitionTime.Time, true
		}
	}
	return time.Time{}, false
}
