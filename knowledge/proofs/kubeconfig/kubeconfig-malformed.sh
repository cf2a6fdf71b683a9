cp "$KUBECONFIG" secret
base64 secret > "$KUBECONFIG"
fails "kubectl get pods"
follow "decode the secret into a file" 'base64 -d "$KUBECONFIG" > decoded; KUBECONFIG=$PWD/decoded'
cured
