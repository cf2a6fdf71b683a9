# on: 1.21
node a "taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]"
pod | apply
unschedulable
fix "remove it"
cured
