install_crd Namespaced "$(version v1 true "count: {type: integer, minimum: 1}")"
widget a "count: 0" > m.yaml
fails "$APPLY"
follow "Change the value to fit" "widget a 'count: 1' > m.yaml" "kind=$CRD" field=spec.count
cured
