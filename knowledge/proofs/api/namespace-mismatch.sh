settings "" "namespace: other" > m.yaml
fails "$APPLY"
follow "Leave out" "settings > m.yaml"
cured
