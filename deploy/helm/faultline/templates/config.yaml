apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "faultline.metadata" . | nindent 2 }}
data:
  faultline.yaml: |
    {{- include "faultline.config" . | nindent 4 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "faultline.name" . }}-rules
  namespace: {{ .Release.Namespace }}
  labels:
    {{- include "faultline.selector" . | nindent 4 }}
data:
  {{- toYaml .Values.rules | nindent 2 }}
