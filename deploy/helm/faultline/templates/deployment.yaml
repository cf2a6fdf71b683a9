{{- if and (gt (int .Values.replicas) 1) (not .Values.postgres) }}
{{- fail "several replicas need postgres: true, since SQLite serves one process" }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "faultline.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    type: {{ ternary "RollingUpdate" "Recreate" .Values.postgres }}
  selector:
    matchLabels:
      {{- include "faultline.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "faultline.selector" . | nindent 8 }}
      annotations:
        {{- toYaml (merge (dict "checksum/config" (include "faultline.config" . | sha256sum)) .Values.podAnnotations) | nindent 8 }}
    spec:
      serviceAccountName: {{ include "faultline.name" . }}
      # Only "/faultline cluster" talks to Kubernetes.
      automountServiceAccountToken: {{ not (empty (dig "slack" "cluster" "namespaces" "" .Values.config)) }}
      enableServiceLinks: false
      securityContext:
        {{- toYaml (merge (dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault")) .Values.podSecurityContext) | nindent 8 }}
      containers:
        - name: faultline
          image: {{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --config, /etc/faultline/config/faultline.yaml]
          envFrom:
            - secretRef:
                name: {{ required "existingSecret must name a Secret with the credentials" .Values.existingSecret }}
          {{- if .Values.postgres }}
          # Named by itself, so that a Secret without it stops the pod instead of falling back on SQLite.
          env:
            - name: FAULTLINE_DATABASE
              valueFrom:
                secretKeyRef: {name: {{ .Values.existingSecret }}, key: FAULTLINE_DATABASE}
          {{- end }}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          volumeMounts:
            - {name: config, mountPath: /etc/faultline/config, readOnly: true}
            - {name: rules, mountPath: /etc/faultline/rules, readOnly: true}
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: config
          configMap: {name: {{ include "faultline.name" . }}}
        - name: rules
          configMap: {name: {{ include "faultline.name" . }}-rules}
        - name: data
          {{- if .Values.postgres }}
          emptyDir: {}
          {{- else }}
          persistentVolumeClaim:
            claimName: {{ .Values.persistence.existingClaim | default (include "faultline.name" .) }}
          {{- end }}
        - name: tmp
          emptyDir: {}
      {{- range $key := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
      {{- with get $.Values $key }}
      {{ $key }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
