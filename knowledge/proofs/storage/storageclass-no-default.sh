claim 5Gi "storageClassName: ''" | apply
unbound
follow "create a matching PersistentVolume" 'object v1 PersistentVolume "$NS-plain" "spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}" | apply'
cured
