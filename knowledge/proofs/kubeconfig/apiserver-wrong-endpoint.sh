certify IP:127.0.0.1 1
cp "$KUBECONFIG" right
kubectl config set-cluster test --server="$WEBHOOK" --certificate-authority="$PWD/ca.crt"
fails "kubectl get pods"
look "Check that the context points"
follow "give this user the cluster's kubeconfig" 'KUBECONFIG=$PWD/right' path-to-kubeconfig=right
cured
