tags() { crd Namespaced "$(version v1 true "tags: {type: array, $1 items: {type: string, $2}, x-kubernetes-validations: [{rule: 'self.all(a, self.all(b, a.contains(b)))'}]}")" > m.yaml; }
tags "" ""
fails "$APPLY"
follow "Add " 'tags "maxItems: 10," "maxLength: 20"'
cured
