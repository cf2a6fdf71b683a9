pod "priorityClassName: $NS" > m.yaml
fails "$APPLY"
fix "or create it" priority=100
cured
