version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - noctx
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - whitespace
  settings:
    errcheck:
      # A rollback after a commit always fails, and says nothing.
      exclude-functions: [(*database/sql.Tx).Rollback]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
