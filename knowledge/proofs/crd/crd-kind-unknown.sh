crd > crds.yaml
fails "kubectl get crd $CRD"
fix "Apply the CRDs of the release" crd-file=crds.yaml
cured
