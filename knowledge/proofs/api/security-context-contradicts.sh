pod "" "securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}" > m.yaml
fails "$APPLY"
follow "If the container can do without them" "sed -i s/CAP_SYS_ADMIN// m.yaml"
cured
