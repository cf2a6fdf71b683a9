# on: 1.21 1.34
service "externalTrafficPolicy: Local" > m.yaml
fails "$APPLY"
follow "Remove the field" "sed -i s/Local/null/ m.yaml"
cured
