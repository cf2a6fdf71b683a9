sed -i 's/token:/username: a, password: b, &/' "$KUBECONFIG"
fails "kubectl get pods"
fix "Remove the kind" user=test
cured
