# on: 1.21 1.34
workload Deployment "" "env: [{name: DEBUG, value: true}]" > m.yaml
fails "$APPLY"
follow "Quote the value" "sed -i 's/true/\"true\"/' m.yaml"
cured
