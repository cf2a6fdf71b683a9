install_crd
widget a | kubectl create -f -
kubectl annotate "$CRD" a "kubectl.kubernetes.io/last-applied-configuration=$(kubectl get "$CRD" a -o json)"
widget a "size: 2" > m.yaml
fails "$APPLY"
fix "reset the annotation"
cured
