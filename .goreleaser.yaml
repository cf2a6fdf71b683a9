version: 2
builds:
  - main: ./cmd/faultline
    binary: faultline
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
# action.yml downloads these by name.
archives:
  - name_template: "faultline_{{ .Os }}_{{ .Arch }}"
    format_overrides:
      - {goos: windows, formats: [zip]}
checksum:
  name_template: checksums.txt
