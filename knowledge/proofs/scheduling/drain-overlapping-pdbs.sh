node a
pod "nodeName: a, terminationGracePeriodSeconds: 0" | apply
kubectl patch pod web --subresource=status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'
for name in one two; do kubectl create pdb $name --selector=app=web --min-available=0; done
fails "kubectl drain a --force --timeout=5s"
follow "Narrow or remove budgets" "kubectl delete pdb two"
cured
