# on: 1.21 1.34
ingress "host: 192.0.2.4" > m.yaml
fails "$APPLY"
follow "so that the rule serves every request" "ingress > m.yaml"
cured
