crd | sed 's/name: widgets/name: widget/' > m.yaml
fails "$APPLY"
follow "agree with" "crd > m.yaml"
cured
