# on: 1.21 1.34
node a "unschedulable: true"
pod | apply
unschedulable
fix "uncordon the node" node=a
cured
