service "type: NodePort" | apply
service "type: ClusterIP" "nodePort: 30080" > m.yaml
fails "$APPLY"
export KUBE_EDITOR="sed -i -e s/NodePort/ClusterIP/ -e s/nodePort:.*// -e /externalTrafficPolicy/d"
follow "from the manifest" 'service "type: ClusterIP" > m.yaml' service=web
cured
