# No types, and fields that the schema does not list: both must survive.
object apiextensions.k8s.io/v1beta1 CustomResourceDefinition "$CRD" "spec: {group: $GROUP, version: v1, names: {kind: Widget, plural: widgets},
  validation: {openAPIV3Schema: {properties: {spec: {properties: {size: {minimum: 1}}}}}}}" > m.yaml
fails "$APPLY"
fix "convert it"
cured
eventually "widget a 'size: 2, unlisted: {deep: [1]}' | apply"
same "$(kubectl get "$CRD" a -o jsonpath='{.spec}')" '{"size":2,"unlisted":{"deep":[1]}}'
