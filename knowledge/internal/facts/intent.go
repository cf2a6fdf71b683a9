package facts

import (
	"regexp"
	"strings"

	"github.com/faultline-bot/faultline/internal/scan"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
)

// An Intent is what the reporter's own words say the report is.
type Intent struct {
	// Request is a wish, a proposal or a question, whose errors are only mentioned.
	Request bool
	// Complaint is a claim that something fails.
	Complaint bool
}

func phrases(list string) *scan.Set { return scan.New(strings.Split(list, "|")) }

var (
	requestTitle = regexp.MustCompile(`^\W*(?:feat|feature|enhancement|proposal|rfc|rfe|kep|idea|discussion|docs?|documentation|chore|refactor|cleanup|task|epic|umbrella|tracking|ux)\b[^ ]*(?: request)?[\]:)]|` +
		`^\W*(?:add|allow|support|document|improve|make|expose|surface|implement|introduce|provide|consider|reduce|clarify|deprecate|rename|refactor|emit|detect|handle|warn|explain|mention|write|cut down|do not|don"t|better|suggest|show|display|include|enable|offer|report|print|avoid|suppress|silence|reword|rephrase|tone down)\b[^:]|` +
		`\b(?:message|error|docs|documentation) should\b|\bnot (?:documented|written down|mentioned)\b|\bundocumented\b`)
	// failingTitle only looks like an order: "make install fails", "Add-on crashes".
	failingTitle = regexp.MustCompile(`^\W*[\w-]+(?: [\w-]+){0,2} (?:fails|is failing|crashes|is broken|(?:does not|doesn"t) work)\b`)
	// changeTitle names a change twice over, by its kind and by its verb.
	changeTitle = regexp.MustCompile(`^\W*(?:feat|feature|enhancement|docs?|chore|refactor)\b[^ ]*(?: request)?[\]:)] ?(?:add|show|improve|document|expose|surface|report|include|detect|explain)\b|^\W*(?:fix or )?document\b|^\W*\[(?:docs?|documentation)\] ?(?:say|state|mention|note|clarify|warn|describe)\b|` +
		// Or it finds fault with how an error is shown, not with the error.
		`\b(?:error|failure|log) (?:message|output|reporting)s?\b.{0,40}\b(?:lack|unclear|vague|misleading|confusing|unhelpful|cryptic|inaccurate|useless|not (?:clear|helpful|useful))|` +
		`\b(?:unclear|vague|misleading|confusing|unhelpful|cryptic|poor|better|clearer) (?:error|failure|log) (?:message|output|reporting)|(?:not|n"t) (?:be )?surface`)
	requestWords = phrases(`would like to be added|why is this needed|solution you"d like|/kind feature|` +
		`/kind documentation|/kind cleanup|would be nice|would be good|would be great|would be helpful|would be useful|would be better|` +
		`it"d be nice|nice to have|we should |we could |let"s add|let"s make|let"s raise|let"s change|let"s remove|let"s use|i propose|we propose|proposed solution|proposed change|acceptance criteria|` +
		`please add|can we add|could we add|can we do better|would the project|would you take|would you accept|we would like|` +
		`would like to see|would like to have|would like to be able|would like to propose|feature you would like|user story|would like to request|would love to|it would help|` +
		`is your feature request|describe the feature|describe the solution|alternatives you|alternatives considered|` +
		`not detect the error|not detect error|not detect the failure|errors are not detected|failures are not detected|not surfaced|should surface|should be surfaced|message is misleading|message is confusing|` +
		`easier to understand|easier to debug|more descriptive|more informative|more helpful|more meaningful|more user-friendly|more user friendly|friendlier|` +
		`misleading error|confusing error|unhelpful error|better error|clearer error|` +
		`should be documented|docs should|documentation should|troubleshooting guide|troubleshooting section|希望支持|希望增加|建议增加|功能需求|任务介绍`)
	ownFailure = phrases(`i get |i got |i"m getting|i am getting|we get |we got |we are getting|we"re getting|i see th|i"m seeing|i am seeing|` +
		`we are seeing|we"re seeing|i ran into|we ran into|i hit |we hit |i keep |we keep |fails for me|failed for me|i tried|i installed|we installed|` +
		`i upgraded|we upgraded|after upgrading|after applying|after installing|my cluster|my pod|our pods|when i |steps to reproduce|describe the bug|what happened|报错`)
	complaint = phrases(`fail|error|crash|panic|broken|not work|n"t work|stuck|unable to|cannot|can"t|could not|couldn"t|hangs|timed out|restart|[bug]|` +
		`never |does not|doesn"t|won"t|refuse|regression|报错|失败|不成功|无法|不了|异常|不通`)
	// A bug form, or the lead-in to a pasted error, outweighs one passing wish.
	templateWords = phrases(`what happened|describe the bug|steps to reproduce|following error|error below|below error|fails with|failed with|fail with|errors out`)
)

// IntentOf reads the title and the prose. The template does not decide: a
// feature form may hold a real failure, and a bug form a wish. The errors on
// harmless lines show no failure.
func IntentOf(docs []*read.Document, harmless map[*read.Line]bool) Intent {
	var (
		intent            Intent
		wishes, own, form int
		titled, pasted    bool
	)
	for d, doc := range docs {
		for i := range doc.Lines {
			line := &doc.Lines[i]
			pasted = pasted || IsErrorLine(line) && !harmless[line]
			if d == 0 && i == 0 && strings.HasPrefix(line.Folded, "error") { // the title is the error itself
				own++
			}
			if line.Machine() || line.Kind == read.Command {
				continue
			}
			if isTitle(docs, line) {
				if titled = requestTitle.MatchString(line.Folded) && !failingTitle.MatchString(line.Folded); changeTitle.MatchString(line.Folded) {
					titled, wishes = true, wishes+1
				}
			}
			if requestWords.Any(line.Folded) || strings.HasPrefix(line.Folded, "feature request:") {
				wishes++
			}
			switch {
			case templateWords.Any(line.Folded):
				form = 1
			case ownFailure.Any(line.Folded):
				own++
			}
			intent.Complaint = intent.Complaint || complaint.Any(line.Folded)
		}
	}
	// "Support 1.25" above a pasted error is a failure, unless more than the title asks.
	if titled && (wishes > 0 || !pasted) {
		wishes += 2
	}
	intent.Request = own == 0 && wishes > form
	intent.Complaint = intent.Complaint && !intent.Request
	return intent
}

var containerWords = phrases(`kube|k8s|k3s| pod | pod,| pod.| pod:|pods|helm|openshift|container|docker|namespace|.svc|deployment|statefulset|daemonset|` +
	`ingress|configmap|eks | gke| aks |etcd|istio|cilium|calico|rancher|podman|cgroup|operator|apiversion|` +
	`mountvolume|persistentvolume|storageclass|pvc-| pvc|cert-manager|control plane|control-plane|serviceaccount|fsnotify watcher|` +
	`unable to connect to the server|error from server|sandbox|pod/| cni|securitycontext|crashloop|imagepull| chart|karmada|容器|集群`)

// shortWords may start a line, where the list above expects a space before them.
var shortWords = regexp.MustCompile(`^(?:pod|pvc|eks|gke|aks)\b`)

// AboutContainers reports whether anything ties the report to Kubernetes or
// containers, for messages that any program can print.
func AboutContainers(docs []*read.Document) bool {
	for _, doc := range docs {
		for i := range doc.Lines {
			line := &doc.Lines[i]
			if line.Kind == read.Event || line.Kind == read.Log && strings.Contains(line.Folded, ".go:") && strings.Contains(line.Folded, "] ") ||
				containerWords.Any(line.Folded) || shortWords.MatchString(line.Folded[:min(len(line.Folded), 4)]) {
				return true
			}
		}
	}
	return false
}

// IsErrorLine reports whether a program printed the line as an error or a warning event.
func IsErrorLine(line *read.Line) bool {
	switch line.Kind {
	case read.Error:
		return true
	case read.Event:
		return strings.Contains(line.Text, "Warning ")
	case read.Log:
		head := line.Text[:min(len(line.Text), 100)]
		return (head[0] == 'E' || head[0] == 'F') && isDigit(head[1]) ||
			containsAny(head, "ERRO", "FATA", `level":"error`, `level":"fatal`, "level=error", "level=fatal", " error ", ": E0", ": E1")
	}
	return false
}

// Shows reports whether the report holds a line of the given kinds.
func Shows(docs []*read.Document, kinds ...read.Kind) bool {
	for _, doc := range docs {
		for i := range doc.Lines {
			for _, kind := range kinds {
				if doc.Lines[i].Kind == kind {
					return true
				}
			}
		}
	}
	return false
}
