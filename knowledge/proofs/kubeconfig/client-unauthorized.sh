cp "$KUBECONFIG" fresh
kubectl config set-credentials test --token=expired
fails "kubectl get pods"
follow "fetch a fresh kubeconfig" 'cp fresh "$KUBECONFIG"'
cured
