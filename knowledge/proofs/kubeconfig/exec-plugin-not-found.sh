login v1beta1 v1beta1
sed -i "s|$PWD/bin/||" "$KUBECONFIG"
fails "kubectl get pods"
PATH=$PWD/bin:$PATH
follow "Install it where the client runs" true
cured
