login v1alpha1 v1beta1
fails "kubectl get pods"
follow "written by hand" "login v1beta1 v1beta1"
cured
