node a
pod "" "ports: [{containerPort: 80, hostPort: 80}]" first | apply
eventually "placed first"
pod "" "ports: [{containerPort: 80, hostPort: 80}]" | apply
unschedulable
look "Find the pods that hold"
follow "choose another port" 'pod "" "ports: [{containerPort: 80, hostPort: 81}]" | recreate'
cured
