claim 1Gi "storageClassName: slow" | apply
claim 1Gi "storageClassName: fast" > m.yaml
fails "$APPLY"
follow "Make the manifest agree" "sed -i s/fast/slow/ m.yaml"
cured
