package match

import (
	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

// Images lists the report's images, and those of the project that the hit's rule means.
func (h *Hit) Images() (all, own []string) {
	return facts.Images(h.report.Docs, h.report.project(h.Rule()))
}

// ReleaseOf reads a tag as that project writes them.
func (h *Hit) ReleaseOf(tag string) (version.Span, bool) {
	if pattern := h.report.project(h.Rule()).Tag; pattern != nil {
		tag = pattern.ReplaceAllString(tag, "${version}")
	}
	span, err := version.Parse(tag)
	return span, err == nil
}
