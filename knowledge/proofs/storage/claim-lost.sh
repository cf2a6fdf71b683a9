volume "claimRef: {namespace: $NS, name: data}" > volume.yaml
claim 2Gi "storageClassName: $NS, volumeName: $NS" | sed "s|name: data, |&annotations: {pv.kubernetes.io/bind-completed: 'yes'}|" | apply
unbound
follow "If the disk exists" 'kubectl delete pvc data; apply < volume.yaml; claim 2Gi "storageClassName: $NS, volumeName: $NS" | apply'
cured
