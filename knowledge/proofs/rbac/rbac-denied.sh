# on: 1.21 1.34
fails "kubectl -n $NS $AS get deployments"
fix "grant just this permission."
cured
denied $AS get deployments -A
denied $AS get statefulsets
denied $AS get deployment web
same "$(kubectl $AS auth can-i watch deployments)" no
