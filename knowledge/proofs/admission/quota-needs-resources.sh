# on: 1.21 1.34
kubectl create quota small --hard=requests.cpu=2
eventually "kubectl get quota small -o yaml | grep used:"
pod > m.yaml
refused
follow "add a LimitRange" 'object v1 LimitRange defaults "spec: {limits: [{type: Container, default: {cpu: 1}, defaultRequest: {cpu: 100m}}]}" | apply'
cured
