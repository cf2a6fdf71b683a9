# on: 1.21 1.34
ingress() { object networking.k8s.io/v1 Ingress web "spec: {rules: [{http: {paths: [{path: /, $1}]}}]}" > m.yaml; }
ingress "backend: {serviceName: web, servicePort: 80}"
fails "$APPLY"
follow "Rewrite each backend" 'ingress "pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}"'
cured
