# on: 1.21 1.34
certify IP:127.0.0.1 1
webhook /old "$(bundle)"
refused
follow "Until then" 'webhook /old "$(bundle)" "sideEffects: None, admissionReviewVersions: [v1beta1]"'
cured
