settings "" "annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: hook-failed}" | chart
$INSTALL
settings | apply
fails "$UPGRADE --server-side=false"
fix "Delete the leftover"
cured
