install_crd
widget a | apply
crd Namespaced "$(version v1 true "colour: {type: string}")" > crds.yaml
widget a "size: 1, colour: red" > m.yaml
fails "$APPLY"
fix "Apply the CRDs of the release" crd-file=crds.yaml
cured
