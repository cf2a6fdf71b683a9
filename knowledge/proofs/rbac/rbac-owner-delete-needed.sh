settings | apply
object v1 ConfigMap owner | apply
grant get,patch configmaps
settings "" "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: $(kubectl get configmap owner -o jsonpath='{.metadata.uid}')}]" > m.yaml
fails "$APPLY $AS"
fix "on that resource"
cured
