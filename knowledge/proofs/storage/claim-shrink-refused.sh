bound_claim
claim 1Gi "storageClassName: $NS" > m.yaml
fails "$APPLY"
follow "to the live one" 'sed -i "s/1Gi/$(cat printed.log)/" m.yaml'
cured
