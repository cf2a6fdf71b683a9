kustomization "resources: [settings.yaml]
patches: [{path: patch.yaml, target: {kind: ConfigMap}}]"
echo 'data: {a: c}' > app/patch.yaml
fails "$KUSTOMIZE"
follow "Complete the header" 'settings "{a: c}" > app/patch.yaml'
cured directory=app
