apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "faultline.metadata" . | nindent 2 }}
{{- /* Only "/faultline cluster" talks to Kubernetes, and only in its namespaces. */}}
{{- range dig "slack" "cluster" "namespaces" (list) .Values.config }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $.Release.Namespace }}-{{ include "faultline.name" $ }}
  namespace: {{ . | quote }}
rules:
  - {apiGroups: [""], resources: [pods, events], verbs: [list]}
  - {apiGroups: [""], resources: [pods/log, services, endpoints, namespaces], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments, statefulsets, daemonsets, replicasets], verbs: [list]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $.Release.Namespace }}-{{ include "faultline.name" $ }}
  namespace: {{ . | quote }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $.Release.Namespace }}-{{ include "faultline.name" $ }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "faultline.name" $ }}, namespace: {{ $.Release.Namespace }}}
{{- end }}
