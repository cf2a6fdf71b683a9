pod "" "securityContext: {privileged: true}" > m.yaml
fails "$APPLY"
follow "if the container can do without it" "pod > m.yaml"
cured
