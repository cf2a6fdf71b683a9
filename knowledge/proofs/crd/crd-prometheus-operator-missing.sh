{ settings; echo '{{ if .Values.serviceMonitor.enabled }}'; object monitoring.coreos.com/v1 ServiceMonitor web; echo '{{ end }}'; } | chart
echo 'serviceMonitor: {enabled: true}' > values.yaml
fails "$INSTALL"
follow "switch off the option" "sed -i s/true/false/ values.yaml"
cured
