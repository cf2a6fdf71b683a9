node a
claim 2Gi "storageClassName: $NS, volumeName: $NS" | sed "s|name: data, |&annotations: {pv.kubernetes.io/bind-completed: 'yes'}|" | apply
eventually "kubectl get pvc data | grep Lost"
pod "$MOUNT" | tee m.yaml | apply
unschedulable
follow "recreate the PersistentVolume" "volume | apply"
retry "kubectl get pvc data | grep Bound"
cured
