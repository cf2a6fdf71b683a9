object storage.k8s.io/v1 StorageClass "$NS" "provisioner: kubernetes.io/no-provisioner" | apply
claim 2Gi "storageClassName: $NS" | apply
eventually "kubectl describe pvc data | grep 'no volume plugin'"
unbound
follow "For local disks" 'volume "claimRef: {namespace: $NS, name: data}" | apply'
cured
