mkdir -p .kube
cp "$KUBECONFIG" .kube/config
KUBECONFIG=$PWD/.kube/config
touch .kube/config.lock
fails "kubectl config use-context test"
fix "remove the stale lock"
cured
