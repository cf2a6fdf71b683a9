{{- define "faultline.name" -}}
{{- ternary .Release.Name (printf "%s-faultline" .Release.Name) (contains "faultline" .Release.Name) | trunc 57 | trimSuffix "-" -}}
{{- end -}}

{{- define "faultline.selector" -}}
app.kubernetes.io/name: faultline
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end -}}

{{- define "faultline.metadata" -}}
name: {{ include "faultline.name" . }}
namespace: {{ .Release.Namespace }}
labels:
  {{- include "faultline.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{- define "faultline.config" -}}
{{- $fixed := dict "listen" ":8080" "rules" "/etc/faultline/rules" -}}
{{- if not .Values.postgres -}}
{{- $_ := set $fixed "database" "/data/faultline.db" -}}
{{- end -}}
{{- $config := merge $fixed (deepCopy .Values.config) -}}
{{- /* Helm reads numbers as floats, and would write a large one with an exponent. */ -}}
{{- with dig "github" "app_id" "" $config -}}
{{- $_ := set $config.github "app_id" (int64 .) -}}
{{- end -}}
{{- toYaml $config -}}
{{- end -}}
