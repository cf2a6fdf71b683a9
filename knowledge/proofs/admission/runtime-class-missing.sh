pod "runtimeClassName: $NS" > m.yaml
fails "$APPLY"
follow "create the RuntimeClass" 'object node.k8s.io/v1 RuntimeClass "$NS" "handler: runsc" | apply'
cured
