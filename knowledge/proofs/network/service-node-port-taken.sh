service "type: NodePort" "nodePort: 30001" first | apply
service "type: NodePort" "nodePort: 30001" > m.yaml
fails "$APPLY"
follow "so that a free one is chosen" "service 'type: NodePort' > m.yaml"
cured
