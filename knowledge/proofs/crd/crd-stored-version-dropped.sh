# on: 1.21 1.34
install_crd Namespaced "$(version v1alpha1 true), $(version v1 false)"
{ API=v1alpha1 widget a; API=v1alpha1 widget b "size: 2"; } | kubectl apply --server-side -f -
before=$(widgets)
crd > m.yaml
fails "$APPLY"
fix "rewrite every object" storage-version=v1 new-crd-file=m.yaml
cured
rm -r .kube/cache
eventually "! kubectl get --raw /apis/$GROUP/v1alpha1/widgets"
same "$(widgets)" "$before"
widget a "size: 3" | kubectl apply --server-side --force-conflicts -f -
