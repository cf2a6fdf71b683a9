class | apply
object v1 PersistentVolume "$NS" "spec: {storageClassName: $NS, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data},
  claimRef: {namespace: $NS, name: old, uid: gone}}" | apply
claim 2Gi "storageClassName: $NS, volumeName: $NS" | apply
unbound
fix "clear the old reference"
cured
