bound_claim
claim 3Gi "storageClassName: $NS" > m.yaml
fails "$APPLY"
fix "allow expansion" "class=$NS"
cured
