object admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy "$NS" "spec: {validations: [{expression: has(object.data.owner)}],
  matchConstraints: {objectSelector: {matchLabels: {proof: $NS}}, resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]}}" | apply
object admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding "$NS" "spec: {policyName: $NS, validationActions: [Deny]}" | apply
settings "" "labels: {proof: $NS}" > m.yaml
refused
follow "change the object to meet them" "sed -i 's/a: b/owner: b/' m.yaml"
cured
