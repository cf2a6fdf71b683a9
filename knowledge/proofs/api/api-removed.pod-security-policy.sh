{ settings; object policy/v1beta1 PodSecurityPolicy "$NS"; } > m.yaml
fails "$APPLY"
follow "Leave the PodSecurityPolicy out" "settings > m.yaml"
cured
