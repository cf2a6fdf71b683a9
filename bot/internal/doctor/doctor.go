// Package doctor is the result of checking a set-up.
package doctor

// A Result is one check.
type Result struct {
	Level   Level
	Subject string
	Detail  string
	Mend    string // what to do about it
}

// A Level says how a check went.
type Level string

// The levels. Only Fail keeps the bot from working.
const (
	OK   Level = "ok"
	Warn Level = "warn"
	Fail Level = "FAIL"
)

// A Report collects results.
type Report []Result

// OK records a check that passed.
func (r *Report) OK(subject, detail string) { *r = append(*r, Result{OK, subject, detail, ""}) }

// Warn records something that works, but perhaps not as meant.
func (r *Report) Warn(subject, detail, mend string) {
	*r = append(*r, Result{Warn, subject, detail, mend})
}

// Fail records something that does not work.
func (r *Report) Fail(subject, detail, mend string) {
	*r = append(*r, Result{Fail, subject, detail, mend})
}
