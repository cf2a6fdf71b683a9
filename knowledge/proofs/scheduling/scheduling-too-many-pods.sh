node a "" "cpu: 2, pods: 0"
pod | apply
unschedulable
look "See each node's limit"
follow "Add nodes" "node b"
cured
