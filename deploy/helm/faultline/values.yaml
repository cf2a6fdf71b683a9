image:
  repository: ghcr.io/faultline-bot/faultline
  tag: "" # the chart's appVersion
  pullPolicy: IfNotPresent
imagePullSecrets: []

# A Secret whose keys are variables, such as FAULTLINE_GITHUB_TOKEN. Required.
existingSecret: ""

# Every setting but the secrets, as in docs/configuration.md.
config: {}

# Further rule files, by name. A change takes effect without a restart.
rules: {}

# With postgres, the Secret's FAULTLINE_DATABASE must hold its URL, and there is no volume.
postgres: false
replicas: 1

persistence:
  size: 1Gi
  storageClass: ""
  existingClaim: ""

service:
  port: 8080

# It exposes /github and /slack alone.
ingress:
  enabled: false
  host: ""
  className: ""
  annotations: {}
  tlsSecret: ""

serviceMonitor:
  enabled: false
  labels: {}

# On OpenShift, set the user and the groups to null.
podSecurityContext:
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532

resources:
  requests: {cpu: 50m, memory: 128Mi}
  limits: {memory: 1Gi}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
