kustomization "resources: [setting.yaml]"
fails "$KUSTOMIZE"
follow "Correct the entry" 'kustomization "resources: [settings.yaml]"'
cured directory=app
rm app/kustomization.yaml
fails "$KUSTOMIZE"
follow "add the file" 'kustomization "resources: [settings.yaml]"'
cured directory=app
