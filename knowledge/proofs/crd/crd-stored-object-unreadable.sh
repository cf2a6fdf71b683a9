install_crd Namespaced "$(version v1alpha1 true)"
API=v1alpha1 widget a | apply
before=$(widgets)
crd Namespaced "$(version v1alpha1 false), $(version v1 true)" | apply
kubectl patch crd "$CRD" --subresource=status --type=merge -p '{"status":{"storedVersions":["v1"]}}'
crd | apply
rm -r .kube/cache
eventually "(kubectl get $CRD a 2>&1 || true) | grep convert"
fails "kubectl get $CRD a"
install_crd Namespaced "$(version v1alpha1 false), $(version v1 true)"
fix "Put the old version back" "crd=$CRD"
crd | apply
cured "crd=$CRD"
same "$(widgets)" "$before"
