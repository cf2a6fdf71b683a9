settings "{a: '{{ .Values.host-name }}'}" | chart
echo 'host-name: a' > values.yaml
fails "$INSTALL"
follow "Read hyphenated keys" "sed -i 's/.Values.host-name/index .Values \"host-name\"/' chart/templates/all.yaml"
cured release=web
