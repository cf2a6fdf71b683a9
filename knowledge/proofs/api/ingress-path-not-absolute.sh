# on: 1.21 1.34
ingress "" api > m.yaml
fails "$APPLY"
follow "Start the path with" 'ingress "" /api > m.yaml'
cured
