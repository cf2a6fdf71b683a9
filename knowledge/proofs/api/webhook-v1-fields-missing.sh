object admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration "$NS" "webhooks: [{name: check.example.com, clientConfig: {url: '$WEBHOOK/admit'}}]" > m.yaml
fails "$APPLY"
follow "list the review versions" "sed -i 's/clientConfig/sideEffects: None, admissionReviewVersions: [v1], &/' m.yaml"
cured
