kustomization "resources: [settings.yaml]"
printf ' b: c\nd\n' >> app/settings.yaml
fails "$KUSTOMIZE"
follow "Correct the file" "settings > app/settings.yaml"
cured directory=app
