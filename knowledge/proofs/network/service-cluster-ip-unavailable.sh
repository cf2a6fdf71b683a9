# on: 1.21 1.34
service "clusterIP: 10.9.9.9" > m.yaml
fails "$APPLY"
follow "so that one is allocated" "service > m.yaml"
cured
