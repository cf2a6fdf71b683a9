node a
object storage.k8s.io/v1 StorageClass "$NS" $'provisioner: kubernetes.io/no-provisioner\nvolumeBindingMode: WaitForFirstConsumer' | apply
claim 2Gi "storageClassName: $NS" | apply
eventually "kubectl describe pvc data | grep WaitForFirstConsumer"
pod "$MOUNT" | tee m.yaml | apply
eventually "kubectl describe pod web | grep 'find available'"
unschedulable
follow "Create one for each claim" "volume | apply"
retry "kubectl get pv $NS | grep -E 'Available|Bound'"
cured
