apiVersion: v1
kind: Service
metadata:
  {{- include "faultline.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "faultline.selector" . | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.service.port }}, targetPort: http}
{{- with .Values.ingress }}
{{- if .enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "faultline.metadata" $ | nindent 2 }}
  annotations:
    {{- toYaml .annotations | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - {hosts: [{{ .host | quote }}], secretName: {{ .tlsSecret }}}
  {{- end }}
  rules:
    - host: {{ required "ingress.host is needed" .host | quote }}
      http:
        paths:
          {{- range list "/github" "/slack" }}
          - path: {{ . }}
            pathType: Exact
            backend:
              service: {name: {{ include "faultline.name" $ }}, port: {name: http}}
          {{- end }}
{{- end }}
{{- end }}
{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "faultline.metadata" . | nindent 2 }}
    {{- with .Values.serviceMonitor.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "faultline.selector" . | nindent 6 }}
  endpoints:
    - {port: http, path: /metrics}
{{- end }}
