# on: 1.21 1.34
pod "" "resources: {requests: {example.com/gpu: 1}}" > m.yaml
fails "$APPLY"
follow "Give it under" "sed -i s/requests/limits/ m.yaml"
cured
