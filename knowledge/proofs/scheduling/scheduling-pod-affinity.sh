node a
pod "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}" | apply
unschedulable
follow "Start the other pod" "pod '' '' cache | sed 's/app: web/app: cache/' | apply"
cured
