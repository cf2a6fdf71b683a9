package knowledge

// A Diagnosis is the answer to a report. Its lists are never nil, and its
// sentences are plain text in which backticks mark code.
type Diagnosis struct {
	Schema    int       `json:"schema"`
	Verdict   Verdict   `json:"verdict"`
	Versions  []Version `json:"versions"`
	Findings  []Finding `json:"findings"` // best first
	Questions []string  `json:"questions"`
	// Notes are remarks on the report as a whole, such as a contradicted version.
	Notes []string `json:"notes"`
	// Failure is whether the report shows or claims a failure of the reporter's own.
	Failure bool `json:"failure"`
	// Errors is the first few error lines that no finding accounts for.
	Errors     []Evidence  `json:"errors"`
	Precedents []Precedent `json:"precedents"` // best first
	Secrets    []Secret    `json:"secrets"`
	Labels     []string    `json:"labels"`
}

// A Verdict sums up a diagnosis.
type Verdict string

// The verdicts. Only Diagnosed ever warrants posting a cause.
const (
	// Diagnosed means that the first finding is a cause of high or medium confidence.
	Diagnosed Verdict = "diagnosed"
	// NeedsInfo means that a failure shows only symptoms, or lacks what is needed.
	NeedsInfo Verdict = "needs_info"
	// NoMatch is everything else.
	NoMatch Verdict = "no_match"
)

// A Basis says how a version is known.
type Basis string

// The bases.
const (
	Stated   Basis = "stated"   // it stands in the text
	Observed Basis = "observed" // it was read from a cluster
	Inferred Basis = "inferred" // it follows from other evidence
)

// A Version is what the reporter runs now, without a leading "v".
type Version struct {
	Component string `json:"component"`
	Version   string `json:"version"`
	UpTo      string `json:"up_to,omitempty"`    // the last release of an inferred range
	OrLater   bool   `json:"or_later,omitempty"` // an inferred range with no known end
	Basis     Basis  `json:"basis"`
	Overruled bool   `json:"overruled,omitempty"` // stated, but the evidence shows another
	Line      int    `json:"line"`
	Source    string `json:"source,omitempty"`
	// Evidence is the lines that fit the source of just these releases.
	Evidence []Evidence `json:"evidence,omitempty"`
}

// A Role says what a finding means.
type Role string

// The roles.
const (
	Cause    Role = "cause"
	Symptom  Role = "symptom"
	Harmless Role = "harmless"
)

// A Confidence is how surely the evidence has the finding's cause.
type Confidence string

// The confidences. High means that the message admits no other cause.
const (
	High   Confidence = "high"
	Medium Confidence = "medium"
	Low    Confidence = "low"
)

// A Finding is one rule's account of the report.
type Finding struct {
	Rule       string     `json:"rule"`
	Title      string     `json:"title"`
	Area       string     `json:"area"`
	Role       Role       `json:"role"`
	Confidence Confidence `json:"confidence"`
	Cause      string     `json:"cause"`
	Evidence   []Evidence `json:"evidence"`
	Fixes      []Fix      `json:"fixes"` // safest first
	Links      []string   `json:"links"`
	// Manifest is YAML from the report, converted to an API that is still served.
	Manifest string `json:"manifest,omitempty"`
}

// Evidence is a message from the report, unwrapped and with secrets masked.
type Evidence struct {
	Line   int    `json:"line"`             // from 1, in the part as given
	Source string `json:"source,omitempty"` // the part, if there are several
	Text   string `json:"text"`
	Count  int    `json:"count"` // how often it occurs
}

// A Fix is a remedy or a check. In its commands, <name> is for the reader to fill in.
type Fix struct {
	Kind        string   `json:"kind"`
	Summary     string   `json:"summary"`
	Commands    []string `json:"commands"`
	Where       string   `json:"where,omitempty"`    // where the commands run, if not against the cluster
	FixedIn     string   `json:"fixed_in,omitempty"` // the project's first release with the fix
	Destructive bool     `json:"destructive"`        // it loses data or work
	Insecure    bool     `json:"insecure"`           // it weakens security
	// VerifiedOn is the Kubernetes releases on which this fix cured this failure in a test.
	VerifiedOn []string `json:"verified_on,omitempty"`
}

// A Secret is a credential in the report that its owner should rotate.
type Secret struct {
	Kind   string `json:"kind"`
	Line   int    `json:"line"`
	Source string `json:"source,omitempty"`
}

// The labels that a diagnosis suggests. An area's is LabelArea and its name.
const (
	LabelDiagnosed  = "faultline/diagnosed"
	LabelNeedsInfo  = "faultline/needs-info"
	LabelNeedsHuman = "faultline/needs-human"
	LabelFixed      = "faultline/fixed-in-newer-release"
	LabelSeenBefore = "faultline/seen-before"
	LabelRegression = "faultline/possible-regression"
	LabelArea       = "faultline/area-"
)
