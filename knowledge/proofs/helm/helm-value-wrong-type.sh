settings "{tag: '{{ trunc 5 .Values.tag }}'}" | chart
echo "tag: 1.2" > values.yaml
fails "$INSTALL"
follow "Quote strings" "echo 'tag: \"1.2\"' > values.yaml" version=1.0.0
cured
