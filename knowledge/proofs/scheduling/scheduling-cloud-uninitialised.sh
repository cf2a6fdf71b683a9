# on: 1.21
# Later schedulers do not name the taint.
node a "taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]"
pod | apply
unschedulable
follow "If the cluster needs none" "kubectl taint node a node.cloudprovider.kubernetes.io/uninitialized-"
cured
