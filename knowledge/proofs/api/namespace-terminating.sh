# on: 1.21 1.34
object v1 ConfigMap held "" "finalizers: [example.com/hold]" | apply
kubectl delete namespace "$NS" --wait=false
settings > m.yaml
eventually "kubectl get configmap held -o yaml | grep deletionTimestamp"
fails "$APPLY"
fix "clear the finalizers" kind=configmap name=held
look "Once this returns"
kubectl create namespace "$NS"
verified=already cured
