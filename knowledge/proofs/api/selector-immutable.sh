# on: 1.21 1.34
workload Deployment | apply
workload Deployment "" "" other > m.yaml
fails "$APPLY"
look "keep the selector"
fix "delete the workload"
cured
