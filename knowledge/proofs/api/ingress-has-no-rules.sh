object networking.k8s.io/v1 Ingress web "spec: {rules: [{{ range .Values.hosts }}{host: {{ . }}}{{ end }}]}" | chart
echo 'hosts: []' > chart/values.yaml
echo 'host: web.example.com' > values.yaml
fails "helm -n $NS upgrade --install web ./chart -f values.yaml"
follow "Set the hosts" "echo 'hosts: [web.example.com]' > values.yaml"
cured
