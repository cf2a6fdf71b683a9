node a
pod "" "resources: {requests: {ephemeral-storage: 20Gi}}" | apply
unschedulable
follow "Lower the request" 'pod "" "resources: {requests: {ephemeral-storage: 1Gi}}" | recreate'
cured
