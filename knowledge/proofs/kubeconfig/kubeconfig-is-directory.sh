mkdir -p .kube
cp "$KUBECONFIG" .kube/config
KUBECONFIG=$PWD/.kube
fails "kubectl get pods"
follow "Point the variable at the file" 'eval "$(commands_of "Point the variable")"'
cured
