# on: 1.21 1.34
node a "taints: [{key: dedicated, value: batch, effect: NoSchedule}]"
pod | apply
unschedulable
look "List the taints"
follow "add the key to its" 'pod "tolerations: [{key: dedicated, operator: Exists}]" | recreate'
cured
