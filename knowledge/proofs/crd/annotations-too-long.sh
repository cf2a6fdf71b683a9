# on: 1.21 1.34
crd Namespaced "$(version v1 true "notes: {type: string, description: $(printf '%0270000d' 0 | tr 0 x)}")" > m.yaml
fails "kubectl get -f m.yaml > /dev/null 2>&1 || $APPLY"
fix "Apply it server-side"
cured
