node a
bound_claim
pod "$MOUNT, nodeName: a, terminationGracePeriodSeconds: 0" "" old | apply
kubectl delete pvc data --wait=false
pod "$MOUNT" | apply
eventually "kubectl describe pod web | grep 'is being deleted'"
unschedulable
look "To keep the data" "volume=$NS"
follow "Delete the pods listed" 'kubectl delete pod old web
  kubectl wait --for=delete pvc/data
  kubectl patch pv "$NS" -p "{\"spec\": {\"claimRef\": null}}"
  eventually "kubectl get pv $NS | grep Available"
  claim 2Gi "storageClassName: $NS" | apply
  eventually "kubectl get pvc data | grep Bound"
  pod "$MOUNT" | apply'
cured
