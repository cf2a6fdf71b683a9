kustomization "resources: [settings.yaml]
replacements: [{source: {kind: ConfigMap, fieldPath: data.a}, targets: [{select: {kind: ConfigMap}, fieldPaths: [data.host]}]}]"
fails "$KUSTOMIZE"
follow "To add a field" "sed -i 's/fieldPaths/options: {create: true}, &/' app/kustomization.yaml"
cured directory=app
