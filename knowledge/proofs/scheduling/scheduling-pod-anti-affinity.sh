# on: 1.21 1.34
node a
pod "" "" first | apply
eventually "placed first"
pod "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}" | apply
unschedulable
follow "Add nodes" "node b"
cured
