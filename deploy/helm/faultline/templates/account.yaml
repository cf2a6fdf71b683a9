apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "faultline.metadata" . | nindent 2 }}
