# The API server looks the Service up in its own cache, and so calls nothing.
settings "" "labels: {proof: $NS}" > m.yaml
object admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration "$NS" "webhooks: [{name: check.example.com,
  clientConfig: {service: {namespace: $NS, name: gone}}, objectSelector: {matchLabels: {proof: $NS}}, sideEffects: None, admissionReviewVersions: [v1],
  rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]}]" | apply
refused
look "Find the configuration"
fix "delete the leftover configuration" kind=validatingwebhookconfiguration "name=$NS"
eventually "$APPLY --dry-run=server"
cured
