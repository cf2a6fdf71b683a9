grant create roles
fails "kubectl -n $NS $AS create role reader --verb=list --resource=pods"
follow "Add the listed rules" "grant list pods"
cured
