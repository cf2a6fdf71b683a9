settings "" "finalizers: [example.com/hold]" | apply
kubectl delete configmap settings --wait=false
settings > m.yaml
fails "kubectl -n $NS create -f m.yaml"
look "Find the objects"
fix "clear the finalizers" kind=configmap name=settings
cured
