workload Deployment "" "imagePullPolicy: always" > m.yaml
fails "$APPLY"
follow "Use one of the listed values" "sed -i s/always/Always/ m.yaml"
cured
