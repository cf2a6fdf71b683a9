GROUP=$NS.k8s.io CRD=widgets.$NS.k8s.io
crd > m.yaml
fails "$APPLY"
follow "Use the upstream CRD" "sed -i 's|^metadata: {|&annotations: {api-approved.kubernetes.io: unapproved}, |' m.yaml"
cured
