# on: 1.21 1.34
settings "{port: 8080}" > m.yaml
fails "$APPLY"
follow "Quote the value" "sed -i 's/8080/\"8080\"/' m.yaml"
cured
