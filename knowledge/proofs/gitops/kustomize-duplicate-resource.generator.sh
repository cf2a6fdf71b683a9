kustomization "resources: [settings.yaml]
configMapGenerator: [{name: settings, literals: [a=c]}]"
fails "$KUSTOMIZE"
follow "A generator that overrides" "sed -i 's/literals/behavior: merge, &/' app/kustomization.yaml"
cured directory=app
