settings | chart
$INSTALL
settings "{port: '{{ .Values.metrics.port }}'}" | chart
echo "metrics: {port: 9090}" > chart/values.yaml
flag=--reuse-values
fails "helm -n $NS upgrade web ./chart \$flag"
fix "use this instead"
cured
