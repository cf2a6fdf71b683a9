# on: 1.21 1.34
pod "hostNetwork: true" "ports: [{containerPort: 8080, hostPort: 80}]" > m.yaml
fails "$APPLY"
follow "Give both the same number" "sed -i s/8080/80/ m.yaml"
cured
