# on: 1.21 1.34
workload Deployment "hostNetwork: true" > m.yaml
fails "$APPLY"
follow "See where the field belongs" 'workload Deployment "" "" web "hostNetwork: true" > m.yaml'
cured
