sed -i 's/^current-context: .*/current-context: gone/' "$KUBECONFIG"
fails "kubectl get pods"
fix "Choose one that exists" name=test
cured
