node a
volume | sed s/ReadWriteOnce/\&Pod/ | apply
claim 2Gi "storageClassName: $NS" | sed s/ReadWriteOnce/\&Pod/ | apply
eventually "kubectl get pvc data | grep Bound"
pod "$MOUNT, terminationGracePeriodSeconds: 0" "" old | apply
eventually "placed old"
pod "$MOUNT" | apply
unschedulable
follow "Run one replica" "kubectl delete pod old"
cured
