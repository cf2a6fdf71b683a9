package cluster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/faultline-bot/faultline/internal/redact"
)

// saw reports whether a request worked, and notes the gap if it did not.
func (in *inspection) saw(action, namespace string, err error) bool {
	if err == nil {
		return true
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	switch {
	case apierrors.IsForbidden(err) && strings.Contains(err.Error(), " cannot "):
		in.denied[namespace] = append(in.denied[namespace], "`"+action+"`")
	case errors.Is(err, context.DeadlineExceeded) || strings.Contains(err.Error(), "context deadline"):
		in.unseen["late "+action] = fmt.Sprintf("Time ran out during `%s`.", action)
	default:
		in.unseen["other "+action] = fmt.Sprintf("`%s` fell short: %s.", action, redact.String(oneLine(err.Error())))
	}
	return false
}

// gaps says what could not be read.
func (in *inspection) gaps() []string {
	gaps := slices.AppendSeq([]string{}, maps.Values(in.unseen))
	for namespace, actions := range in.denied {
		slices.Sort(actions)
		in.denied[namespace] = slices.Compact(actions)
		gaps = append(gaps, fmt.Sprintf("In %s, RBAC does not allow %s.", place(namespace), strings.Join(in.denied[namespace], ", ")))
	}
	slices.Sort(gaps)
	return gaps
}

func place(namespace string) string {
	if namespace == "" {
		return "the cluster"
	}
	return "the namespace " + namespace
}
