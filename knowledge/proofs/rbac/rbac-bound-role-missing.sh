kubectl create rolebinding reader --role=reader --serviceaccount="$NS:operator"
eventually "(kubectl $AS get pods 2>&1 || true) | grep 'not found'"
fails "kubectl -n $NS $AS get pods"
follow "Restore the role" "kubectl create role reader --verb=list --resource=pods"
cured
