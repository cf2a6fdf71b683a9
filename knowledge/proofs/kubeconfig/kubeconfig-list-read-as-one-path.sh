mkdir -p .kube
cp "$KUBECONFIG" .kube/config
cp "$KUBECONFIG" .kube/staging
KUBECONFIG=$PWD/.kube/config:$PWD/.kube/staging
fails 'kubectl --kubeconfig "$KUBECONFIG" get pods'
follow "Give it one merged file" 'KUBECONFIG=~/.kube/merged'
cured
