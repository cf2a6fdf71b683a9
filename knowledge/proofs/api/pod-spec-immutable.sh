pod | apply
pod "" "args: [--verbose]" > m.yaml
fails "$APPLY"
fix "A bare pod"
cured
