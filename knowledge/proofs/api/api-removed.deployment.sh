# on: 1.21 1.34
workload Deployment | sed 's|apps/v1|extensions/v1beta1|' > m.yaml
fails "$APPLY"
follow "move it to" "workload Deployment > m.yaml"
cured
