kustomization "resources: [settings.yaml]
patches: [patch.yaml]"
settings "{a: c}" > app/patch.yaml
fails "$KUSTOMIZE"
follow "Write each entry" "sed -i 's/patch.yaml/{path: &}/' app/kustomization.yaml"
cured directory=app
