kustomization "resources: [settings.yaml, changed.yaml]"
settings "{a: c}" > app/changed.yaml
fails "$KUSTOMIZE"
follow "Include the resource once" 'kustomization "resources: [settings.yaml]
patches: [{path: changed.yaml}]"'
cured directory=app
