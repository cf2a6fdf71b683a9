settings > m.yaml
verb=create
kubectl create -f m.yaml
fails "kubectl -n $NS \$verb -f m.yaml"
look "See from its labels"
follow "If it is yours" verb=apply
cured
verb=create
fails "kubectl -n $NS \$verb -f m.yaml"
follow "delete the leftover" "kubectl delete configmap settings"
cured
