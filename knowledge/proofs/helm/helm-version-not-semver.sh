settings "{a: '{{ semverCompare \">=1\" .Values.tag }}'}" | chart
echo 'tag: latest' > values.yaml
fails "$INSTALL"
follow "Use a numbered version" "echo 'tag: 1.2.0' > values.yaml"
cured release=web
