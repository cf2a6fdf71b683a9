service "type: NodePort" "nodePort: 80" > m.yaml
fails "$APPLY"
follow "in that range" "service 'type: NodePort' 'nodePort: 30002' > m.yaml"
cured
