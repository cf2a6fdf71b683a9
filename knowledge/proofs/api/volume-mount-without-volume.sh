mount="volumeMounts: [{name: data, mountPath: /data}]"
workload Deployment "" "$mount" > m.yaml
fails "$APPLY"
follow "Add the volume" 'workload Deployment "" "$mount" web "volumes: [{name: data, emptyDir: {}}]" > m.yaml'
cured
