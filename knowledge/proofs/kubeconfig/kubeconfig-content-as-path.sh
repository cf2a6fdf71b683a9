export SECRET
SECRET=$(kubectl config view --flatten)
KUBECONFIG=$SECRET
fails "kubectl config view --minify"
follow "Write the secret to a private file" 'KUBECONFIG=$PWD/kubeconfig' secret-variable=SECRET
cured
