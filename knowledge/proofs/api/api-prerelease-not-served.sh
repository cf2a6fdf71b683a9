object resource.k8s.io/v1beta1 DeviceClass "$NS" "spec: {}" > m.yaml
fails "$APPLY"
look "See which versions"
follow "If another version is served" "sed -i s/v1beta1/v1/ m.yaml"
cured
