settings "" "labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: old, meta.helm.sh/release-namespace: $NS}" | apply
settings | chart
fails "$INSTALL"
fix "gone for good"
cured
