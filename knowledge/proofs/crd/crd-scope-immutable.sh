# on: 1.21 1.34
# To Namespaced, with what makes it hard: a finalizer, a status and a dependent.
install_crd Cluster
{ widget a "size: 1" "finalizers: [example.com/hold], labels: {team: x}"; widget b "size: 2"; } | apply
kubectl patch "$CRD" a --subresource=status --type=merge -p '{"status":{"phase":"Ready"}}'
settings "" "ownerReferences: [{apiVersion: $GROUP/v1, kind: Widget, name: a, uid: $(kubectl get "$CRD" a -o jsonpath='{.metadata.uid}')}]" | apply
before=$(widgets)
crd Namespaced > m.yaml
fails "$APPLY"
fix "recreate the CRD" new-crd-file=m.yaml
cured
same "$(widgets)" "$before"
same "$(kubectl get configmap settings -o jsonpath='{.metadata.name}{.metadata.ownerReferences}')" settings
