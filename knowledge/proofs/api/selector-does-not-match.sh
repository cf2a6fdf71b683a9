workload Deployment | sed 's/matchLabels: {app: web}/matchLabels: {app: other}/' > m.yaml
fails "$APPLY"
follow "to labels that the pod template has" "sed -i s/other/web/ m.yaml"
cured
