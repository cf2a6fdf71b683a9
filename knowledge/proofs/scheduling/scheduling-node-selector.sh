# on: 1.21 1.34
node a
pod "nodeSelector: {disk: ssd}" | apply
unschedulable
look "Compare what the pod demands"
fix "label a suitable node" node=a key=disk value=ssd
cured
