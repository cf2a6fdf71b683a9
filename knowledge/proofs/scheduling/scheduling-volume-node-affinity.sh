# on: 1.21 1.34
node a "" "" "zone: one"
bound_claim "nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [two]}]}]}}"
pod "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]" | apply
unschedulable
follow "Find the volume's zone" 'node b "" "" "zone: two"'
cured
