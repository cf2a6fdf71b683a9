workload Deployment | sed 's/image: web, //' > m.yaml
fails "$APPLY"
follow "Find the field" "workload Deployment > m.yaml"
cured
