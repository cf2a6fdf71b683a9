# on: 1.21 1.34
workload Deployment "replicas: two" > m.yaml
fails "$APPLY"
follow "Compare the field" "sed -i s/two/2/ m.yaml" kind=deployment field=spec.replicas
cured
