cp "$(kubectl config view -o jsonpath='{.clusters[0].cluster.certificate-authority}')" ca.crt
kubectl config set-cluster test --certificate-authority="$PWD/ca.crt"
mv ca.crt elsewhere.crt
fails "kubectl get pods"
mv elsewhere.crt ca.crt
follow "write a self-contained kubeconfig" 'rm ca.crt; KUBECONFIG=$PWD/portable.kubeconfig'
cured
