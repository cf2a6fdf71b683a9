# on: 1.21 1.34
fails "kubectl $AS get persistentvolumes"
fix "which holds in every namespace"
cured
denied $AS get nodes
