package facts

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/read"
)

// An Object is what a line is about, as far as the report shows. A wrong name
// in a command is worse than a placeholder, so only the line itself and the
// output that it belongs to are consulted.
type Object struct{ Namespace, Pod, Container, Release string }

const name = `[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?`

// A clue is a pattern, tried only where its opening stands.
type clue struct {
	opening string
	pattern *regexp.Regexp
}

func newClue(opening, rest string) clue {
	rest = strings.NewReplacer("NS", "(?<namespace>"+name+")", "POD", "(?<pod>"+name+")",
		"CONTAINER", "(?<container>"+name+")").Replace(rest)
	return clue{opening, regexp.MustCompile("^" + rest)}
}

var (
	lineClues = []clue{
		newClue("pod", `(?:="|": ?")NS/POD"`),
		newClue("pod ", `"?POD_NS[("]`),
		newClue("pod=", `POD_NS\(`),
		newClue(" pod/", `POD `),
		newClue("namespace", `(?:="?|": ?"| ")NS\b`),
		newClue("in namespace ", `NS\b`),
		newClue("failed container ", `CONTAINER in pod`),
		newClue("container=", `"?CONTAINER`),
	}
	headerClues = []clue{
		newClue("successfully assigned ", `NS/POD`),
		newClue("started container ", `CONTAINER$`),
	}
	commandClues = []clue{
		newClue(" -n", `[ =]NS`),
		newClue(" --namespace", `[ =]NS`),
		newClue(" -c ", `CONTAINER`),
	}
	podCommand  = regexp.MustCompile(`\b(?:logs|describe pods?|describe po)[ /](?:(?:-[nc]|--namespace) \S+ |-\S+ )*(?:pod/)?(` + name + `)(?: |$)`)
	helmCommand = regexp.MustCompile(`\bhelm (?:-n \S+ )?(?:install|upgrade) (?:(?:-[nf]|--(?:namespace|values|set|version|timeout)) \S+ |-\S+ )*(` + name + `) [^-]`)
	podRow      = regexp.MustCompile(`(?:(?:^|\b)(?<namespace>` + name + `) )?(?<pod>` + name + `) \d+/\d+ (?:init:)?$`)
)

// ObjectAt names the object that the text at a place and column concerns.
func ObjectAt(p Place, column int) Object {
	var o Object
	line := p.Line().Folded
	o.learn(line, lineClues)
	if before := line[max(0, column-160):column]; strings.Contains(before, "/") {
		o.fill(podRow, before)
	}
	const reach = 120
	for i := p.Index - 1; i >= max(0, p.Index-reach); i-- {
		switch above := &p.Doc.Lines[i]; above.Kind {
		case read.Heading:
			return o
		case read.Command:
			o.learnCommand(above.Folded)
			return o
		case read.Event:
			o.learn(above.Folded, headerClues)
		case read.Text:
			if namespace, ok := strings.CutPrefix(above.Text, "Namespace: "); ok && i > 0 {
				o.Namespace = cmp.Or(o.Namespace, namespace)
				if pod, ok := strings.CutPrefix(p.Doc.Lines[i-1].Text, "Name: "); ok && describesPod(p.Doc.Lines[i:p.Index]) {
					o.Pod = cmp.Or(o.Pod, pod)
				}
				return o
			}
		}
	}
	return o
}

func describesPod(lines []read.Line) bool {
	for _, line := range lines[:min(len(lines), 6)] {
		if strings.HasPrefix(line.Text, "Node: ") {
			return true
		}
	}
	return false
}

func (o *Object) learnCommand(command string) {
	o.learn(command, commandClues)
	if m := podCommand.FindStringSubmatch(command); m != nil {
		o.Pod = cmp.Or(o.Pod, m[1])
	}
	if m := helmCommand.FindStringSubmatch(command); m != nil {
		o.Release = m[1]
	}
}

func (o *Object) learn(line string, clues []clue) {
	for _, c := range clues {
		for rest, found := line, true; found; {
			if _, rest, found = strings.Cut(rest, c.opening); found {
				o.fill(c.pattern, rest[:min(len(rest), 330)])
			}
		}
	}
}

func (o *Object) fill(pattern *regexp.Regexp, text string) {
	m := pattern.FindStringSubmatch(text)
	if m == nil {
		return
	}
	for group, field := range map[string]*string{"namespace": &o.Namespace, "pod": &o.Pod, "container": &o.Container} {
		if i := pattern.SubexpIndex(group); i > 0 && *field == "" {
			*field = m[i]
		}
	}
}

var generatedSuffix = regexp.MustCompile(`(?:-[bcdf-hj-np-tv-z2-9]{6,10})?-[bcdf-hj-np-tv-z2-9]{5}$|-\d+$`)

// SameWorkload reports whether two pods are replicas of one workload.
func SameWorkload(a, b string) bool {
	return generatedSuffix.ReplaceAllString(a, "") == generatedSuffix.ReplaceAllString(b, "")
}
