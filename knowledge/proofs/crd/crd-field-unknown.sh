# Helm installs the CRDs in crds/ once, and never upgrades them.
chart < /dev/null
mkdir chart/crds
crd > chart/crds/widgets.yaml
$INSTALL
{ widget a; widget b "size: 2"; } | apply
before=$(widgets)
crd Namespaced "$(version v1 true "colour: {type: string}")" > chart/crds/widgets.yaml
widget c "colour: red" | chart
helm show crds ./chart > crds.yaml
fails "$UPGRADE"
fix "Apply the CRDs of the release" crd-file=crds.yaml
same "$(widgets)" "$before"
cured "kind=$CRD"
same "$(kubectl get "$CRD" c -o jsonpath='{.spec.colour}')" red
# The way back that the steps name.
kubectl delete "$CRD" c
kubectl patch "$CRD" a --type=merge -p '{"spec":{"size":9}}'
kubectl replace -f crds-backup.json -f objects-backup.json
same "$(widgets)" "$before"
