# on: 1.21 1.34
widget a > m.yaml
crd > crds.yaml
fails "$APPLY"
look "See what the cluster serves"
fix "install the CRDs" crd-file=crds.yaml
cured crd-file=crds.yaml
