workload Deployment "" "resources: {limits: {memory: 1GB}}" > m.yaml
fails "$APPLY"
follow "Correct the value" "sed -i s/1GB/1Gi/ m.yaml"
cured
