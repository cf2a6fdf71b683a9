install_crd
widget a | chart
$INSTALL
kubectl delete crd "$CRD"
rm -r .kube/cache
settings | chart
fails "$UPGRADE"
follow "put back a CRD" install_crd
cured
