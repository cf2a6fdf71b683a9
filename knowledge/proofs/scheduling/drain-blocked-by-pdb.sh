node a
pod "nodeName: a, terminationGracePeriodSeconds: 0" | apply
kubectl patch pod web --subresource=status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'
kubectl create pdb web --selector=app=web --min-available=1
eventually "kubectl get pdb web -o yaml | grep 'currentHealthy: 1'"
fails "kubectl drain a --force --timeout=2s"
look "Find the budget"
fix "delete the pod"
cured
