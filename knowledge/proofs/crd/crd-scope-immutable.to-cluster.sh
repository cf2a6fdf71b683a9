# on: 1.21 1.34
install_crd Namespaced
kubectl create namespace "$NS-b"
{ widget a; widget a "size: 2" "namespace: $NS-b"; } | apply
before=$(widgets)
crd Cluster > m.yaml
fails "$APPLY"
# Two objects would share one name, so the steps must stop before they delete.
if (look "recreate the CRD" new-crd-file=m.yaml); then die "a clash of names went unnoticed"; fi
same "$(widgets)" "$before"
rm ./*-backup.* objects-new.json
kubectl -n "$NS-b" delete "$CRD" a
widget b "size: 2" "namespace: $NS-b" | apply
before=$(widgets)
fix "recreate the CRD" new-crd-file=m.yaml
cured
same "$(widgets)" "$before"
