# on: 1.21 1.34
node a
pod "" "resources: {requests: {cpu: 4}}" | apply
unschedulable
look "Compare the pod's requests"
follow "Lower the requests" 'pod "" "resources: {requests: {cpu: 1}}" | recreate'
cured
