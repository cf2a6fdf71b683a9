node a
claim 2Gi "storageClassName: $NS" | apply
pod "$MOUNT" | tee m.yaml | apply
eventually "kubectl describe pod web | grep 'unbound immediate'"
fails placed "echo The pod stays Pending.; kubectl -n $NS describe pod web"
look "Read the claim's events"
follow "create a PersistentVolume" 'volume "claimRef: {namespace: $NS, name: data}" | apply'
retry "kubectl get pvc data | grep Bound"
cured
