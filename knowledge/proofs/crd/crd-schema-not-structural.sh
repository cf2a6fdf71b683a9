# Somebody changed only the apiVersion of an old CRD.
object apiextensions.k8s.io/v1 CustomResourceDefinition "$CRD" "spec: {group: $GROUP, scope: Namespaced, names: {kind: Widget, plural: widgets},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {properties: {spec: {properties: {size: {minimum: 1}}}}}}}]}" > m.yaml
fails "$APPLY"
sed -i 's|k8s.io/v1$|k8s.io/v1beta1|' m.yaml
fix "convert the original"
cured
