# on: 1.21 1.34
workload Deployment "" "resources: {requests: {cpu: 2}, limits: {cpu: 1}}" > m.yaml
fails "$APPLY"
follow "Set the request and the limit together" "sed -i 's/cpu: 1/cpu: 2/' m.yaml"
cured
