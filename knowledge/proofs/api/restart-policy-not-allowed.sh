# on: 1.21 1.34
job > m.yaml
fails "$APPLY"
follow "For work that runs once" 'job "restartPolicy: Never" > m.yaml'
cured
workload Deployment "" "" "" "restartPolicy: Never" > m.yaml
fails "$APPLY"
follow "For work that runs once" "sed -i s/Never/Always/ m.yaml"
cured
