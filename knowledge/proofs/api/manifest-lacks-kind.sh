echo "replicaCount: 2" > m.yaml
fails "$APPLY"
follow "apply only manifests" "settings > m.yaml"
cured
