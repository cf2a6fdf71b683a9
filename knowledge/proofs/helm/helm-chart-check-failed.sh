settings "{a: '{{ required \"host is required\" .Values.host }}'}" | chart
fails "$INSTALL"
follow "Set the value" "echo 'host: a' > values.yaml"
cured
