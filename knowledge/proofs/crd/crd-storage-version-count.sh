crd Namespaced "$(version v1 true), $(version v2 true)" > m.yaml
fails "$APPLY"
follow "Mark one version" 'crd Namespaced "$(version v1 false), $(version v2 true)" > m.yaml'
cured
