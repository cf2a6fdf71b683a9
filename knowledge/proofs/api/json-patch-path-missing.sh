kustomization "resources: [settings.yaml]
patches: [{target: {kind: ConfigMap}, path: patch.yaml}]"
echo '- {op: add, path: /metadata/labels/team, value: a}' > app/patch.yaml
fails "$KUSTOMIZE"
follow "Add the parent map" "sed -i '1i - {op: add, path: /metadata/labels, value: {}}' app/patch.yaml"
cured
