object extensions/v1beta1 Ingress web "spec: {rules: [{http: {paths: [{path: /, backend: {serviceName: web, servicePort: 80}}]}}]}" > m.yaml
fails "$APPLY"
fix "convert it"
cured
