# on: 1.21 1.34
claim null > m.yaml
sed -i 's/storage: null//' m.yaml
fails "$APPLY"
follow "Set the size" "claim 10Gi > m.yaml"
cured
