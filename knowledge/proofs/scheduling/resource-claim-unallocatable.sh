node a
object resource.k8s.io/v1 DeviceClass "$NS" "spec: {}" | apply
object resource.k8s.io/v1 ResourceClaim gpu "spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: $NS}}]}}" | apply
pod "resourceClaims: [{name: gpu, resourceClaimName: gpu}]" | tee m.yaml | apply
eventually "kubectl describe pod web | grep 'cannot allocate'"
unschedulable
look "Compare the published devices"
follow "Repair the driver" 'object resource.k8s.io/v1 ResourceSlice "$NS" "spec: {driver: $GROUP, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu}]}" | apply'
retry "kubectl get resourceslice $NS"
cured
