{ object v1 Secret mine; object v1 Secret other; } | apply
fails "kubectl -n $NS $AS get secret mine"
fix "grant just this permission."
cured
denied $AS get secret other
denied $AS get secrets
# A second denial of the same sort needs a role of another name.
fails "kubectl -n $NS $AS get secret other"
fix "grant just this permission."
cured
