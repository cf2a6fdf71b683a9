kubectl label namespace "$NS" pod-security.kubernetes.io/enforce=restricted
pod > m.yaml
refused
follow "Give every container" 'pod "" "securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}" > m.yaml'
cured
pod "hostNetwork: true" "" agent > m.yaml
refused
fix "relax that one"
cured
