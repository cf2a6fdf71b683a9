claim 1Gi "storageClassName: absent" | apply
unbound
follow "has to be recreated" "kubectl delete pvc data; bound_claim"
cured
