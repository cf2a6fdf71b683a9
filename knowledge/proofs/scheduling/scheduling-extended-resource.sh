node a
pod "" "resources: {limits: {example.com/card: 1}}" | apply
unschedulable
look "See whether any node lists it"
follow "add capacity" 'node b "" "cpu: 2, pods: 10, example.com/card: 1"'
cured
