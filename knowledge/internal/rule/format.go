// Package rule is the YAML format of the knowledge base: its types, its loader
// and its checks. docs/rules.md is the manual and rule.schema.json the schema.
package rule

// A File is one YAML file.
type File struct {
	Area      string             `yaml:"area"`
	Project   *Project           `yaml:"project"`
	Fragments map[string]Located `yaml:"fragments"`
	Tables    map[string][]Row   `yaml:"tables"`
	Fixes     map[string]Fix     `yaml:"fixes"`
	Disable   []Located          `yaml:"disable"`
	Rules     []*Rule            `yaml:"rules"`
}

// A Row is one record of a table, by column.
type Row map[string]string

// A Project is the head of a pack. The rules in its folder apply only to it.
type Project struct {
	Name        Located           `yaml:"name"`
	Repos       []string          `yaml:"repos"`
	Aliases     []string          `yaml:"aliases"`
	Images      []string          `yaml:"images"`
	Tag         *Pattern          `yaml:"tag"`
	Detect      []*Pattern        `yaml:"detect"`
	Values      map[string]string `yaml:"values"`
	CommandsRun map[FixKind]Text  `yaml:"commands_run"`

	Path string `yaml:"-"` // the file that it came from
}

// A Role says what a match means.
type Role string

// The roles.
const (
	Cause    Role = "cause"
	Symptom  Role = "symptom"
	Harmless Role = "harmless"
)

// A Confidence is how surely a message has the rule's cause.
type Confidence string

// The confidences. High means that the message admits no other cause.
const (
	High   Confidence = "high"
	Medium Confidence = "medium"
	Low    Confidence = "low"
)

// A Rule is one known failure.
type Rule struct {
	ID         Located    `yaml:"id"`
	Area       string     `yaml:"area"`
	Role       Role       `yaml:"role"`
	Confidence Confidence `yaml:"confidence"`
	General    bool       `yaml:"general"`
	Refines    Located    `yaml:"refines"`

	Match   Patterns   `yaml:"match"`
	Near    Near       `yaml:"near"`
	Report  Patterns   `yaml:"report"`
	Capture []*Pattern `yaml:"capture"`
	Lookup  Located    `yaml:"lookup"`
	When    Condition  `yaml:"when"`

	Explains []Located          `yaml:"explains"`
	Implies  map[string]Implied `yaml:"implies"`

	Advice Advice `yaml:",inline"`

	Path string `yaml:"-"` // the file that it came from
	Pack string `yaml:"-"` // the project that it belongs to, if any

	// Only an outline has these.
	text  string
	whole func() (*Rule, Problems)
}

// Advice is the part of a rule that matching does not need.
type Advice struct {
	Title     Text       `yaml:"title"`
	Cause     Text       `yaml:"cause"`
	Fixes     []Fix      `yaml:"fixes"`
	DropFixes []FixKind  `yaml:"drop_fixes"`
	Ask       []Question `yaml:"ask"`
	Links     []string   `yaml:"links"`
	Examples  Examples   `yaml:"examples"`
}

// Patterns is a test on some text.
type Patterns struct {
	Any    []*Pattern `yaml:"any"`
	All    []*Pattern `yaml:"all"`
	Unless []*Pattern `yaml:"unless"`
}

// Near is a test on the lines around a match.
type Near struct {
	Patterns `yaml:",inline"`
	Lines    int `yaml:"lines"`
}

// A Condition is a test on facts. Every part that is set must hold.
type Condition struct {
	Project    string              `yaml:"project"`
	Containers bool                `yaml:"containers"`
	Versions   map[string]Located  `yaml:"versions"`
	Values     map[string]*Pattern `yaml:"values"`
	Known      []string            `yaml:"known"`
	Unknown    []string            `yaml:"unknown"`
}

// Implied is the releases that a piece of evidence can come from.
type Implied struct {
	From string `yaml:"from"`
	UpTo string `yaml:"up_to"`
}

// A FixKind sorts fixes by what they change.
type FixKind string

// FixKinds lists them all.
var FixKinds = []FixKind{
	"image-upgrade", "kubernetes-upgrade", "client-upgrade", "crd-migration", "rbac", "manifest", "config",
	"network", "node", "restart", "cleanup", "check", "verify",
}

// A Fix is one remedy or check. With Use, it is the shared fix of that name.
type Fix struct {
	Use         Located   `yaml:"use"`
	Kind        FixKind   `yaml:"kind"`
	When        Condition `yaml:"when"`
	FixedIn     string    `yaml:"fixed_in"`
	Summary     Text      `yaml:"summary"`
	Commands    []Located `yaml:"commands"`
	Destructive bool      `yaml:"destructive"`
	Insecure    bool      `yaml:"insecure"`
}

// A Question asks for one fact, unless the report has it.
type Question struct {
	Question Text       `yaml:"question"`
	Missing  string     `yaml:"missing"`
	Unless   []*Pattern `yaml:"unless"`
}

// Examples are reports that the rule must, and must not, answer.
type Examples struct {
	Match []Located `yaml:"match"`
	Miss  []Located `yaml:"miss"`
}

// ContextValues are the values that a report supplies without any capture.
var ContextValues = []string{
	"namespace", "pod", "container", "release", "workload", "image", "image_name", "image_tag",
	"project", "version", "claimed_version", "project_namespace", "project_workload", "project_container", "project_image", "project_tag",
	"logs", "events",
}
