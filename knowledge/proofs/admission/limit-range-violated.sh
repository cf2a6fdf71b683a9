object v1 LimitRange bounds "spec: {limits: [{type: Container, max: {cpu: 1}}]}" | apply
pod "" "resources: {limits: {cpu: 2}}" > m.yaml
refused
follow "Read the bounds" "sed -i 's/cpu: 2/cpu: 1/' m.yaml"
cured
