# on: 1.21
crd Namespaced "$(version v1 true "name: {type: string, x-kubernetes-validations: [{rule: 'self != \"\"'}]}")" > m.yaml
fails "$APPLY"
follow "Use a release of the project" "crd > m.yaml"
cured
