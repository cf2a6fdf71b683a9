pod "priority: 1000" > m.yaml
fails "$APPLY"
follow "A webhook that sets the class" "pod > m.yaml"
cured
