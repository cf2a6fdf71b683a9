kubectl create quota small --hard=pods=0
eventually "kubectl get quota small -o yaml | grep used:"
pod > m.yaml
refused
look "See what is used"
export KUBE_EDITOR="sed -i s/\\\"0\\\"/5/"
fix "administrator raise"
cured
