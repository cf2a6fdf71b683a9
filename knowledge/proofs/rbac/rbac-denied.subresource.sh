install_crd
widget a | apply
grant get "$CRD,$CRD/status"
fails "kubectl -n $NS $AS patch $CRD a --subresource=status --type=merge -p '{\"status\":{\"phase\":\"Ready\"}}'"
fix "grant just this permission."
cured
denied $AS patch "$CRD" a --type=merge -p '{"spec":{"size":2}}'
