object v1 ConfigMap settings $'data:\n  note: {{ .Values.note }}' | chart
echo "note: 'a: b'" > values.yaml
fails "$INSTALL"
follow "Correct that value" "sed -i 's/.Values.note/& | quote/' chart/templates/all.yaml"
cured
