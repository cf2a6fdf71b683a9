node a "" "cpu: 2, pods: 1"
object scheduling.k8s.io/v1 PriorityClass "$NS" "value: 100" | apply
pod "terminationGracePeriodSeconds: 0" > m.yaml
$APPLY
eventually placed
eventually "pod 'priorityClassName: $NS' '' urgent | apply"
eventually "placed urgent && kubectl get events | grep Preempted"
fails placed "kubectl -n $NS get events --field-selector reason=Preempted"
follow "Add nodes" 'node b; $APPLY'
cured
