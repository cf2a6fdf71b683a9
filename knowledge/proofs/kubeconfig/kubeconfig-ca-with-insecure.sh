sed -i 's/certificate-authority:/insecure-skip-tls-verify: true, &/' "$KUBECONFIG"
fails "kubectl get pods"
fix "Keep the CA" cluster=test
cured
