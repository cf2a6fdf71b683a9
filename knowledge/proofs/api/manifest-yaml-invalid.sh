printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n   labels: {}\n' > m.yaml
fails "$APPLY"
follow "correct that line" "sed -i 's/^   labels/  labels/' m.yaml"
cured
