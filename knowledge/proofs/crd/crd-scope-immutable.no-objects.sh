install_crd Namespaced
crd Cluster > m.yaml
fails "$APPLY"
fix "recreate the CRD" new-crd-file=m.yaml
cured
