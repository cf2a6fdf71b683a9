# The API server fills it in only if the aggregation layer is set up.
kubectl -n kube-system create configmap extension-apiserver-authentication || true
fails "kubectl -n kube-system $AS get configmap extension-apiserver-authentication"
fix "Bind the built-in role"
cured
