# on: 1.21 1.34
workload StatefulSet "serviceName: a" | apply
eventually "kubectl get pod web-0"
uid=$(kubectl get pod web-0 -o jsonpath='{.metadata.uid}')
workload StatefulSet "serviceName: b" > m.yaml
fails "$APPLY"
fix "delete only the StatefulSet"
cured
same "$(kubectl get pod web-0 -o jsonpath='{.metadata.uid}')" "$uid"
