kubectl label namespace "$NS" pod-security.kubernetes.io/warn=restricted
workload Deployment "replicas: 0" > m.yaml
eventually "! $APPLY --dry-run=server --warnings-as-errors"
fails "$APPLY --warnings-as-errors" "echo It prints Pod Security warnings.; cat last.log"
follow "Set the listed" 'workload Deployment "replicas: 0" "securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}" > m.yaml'
cured
