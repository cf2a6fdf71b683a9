install_crd
widget a "size: 1" "finalizers: [example.com/hold]" | apply
kubectl delete crd "$CRD" --wait=false
widget b > m.yaml
eventually "! $APPLY --dry-run=server"
fails "$APPLY"
look "Find the objects that remain" "crd=$CRD"
fix "clear their finalizers" "crd=$CRD" name=a
look "Once the CRD has gone" "crd=$CRD"
install_crd
verified=already cured
