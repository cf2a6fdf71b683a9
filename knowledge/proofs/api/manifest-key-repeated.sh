kustomization "resources: [settings.yaml]"
settings "" "labels: {app: a, app: b}" > app/settings.yaml
fails "kubectl kustomize app"
follow "Remove the repeat" "sed -i 's/app: a, //' app/settings.yaml"
cured
