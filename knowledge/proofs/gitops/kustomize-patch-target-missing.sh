kustomization "resources: [settings.yaml]
patches: [{path: patch.yaml}]"
object v1 ConfigMap setting "data: {a: c}" > app/patch.yaml
mkdir base
cp app/settings.yaml base
echo 'resources: [settings.yaml]' > base/kustomization.yaml
sed -i 's|settings.yaml|../base|' app/kustomization.yaml
fails "$KUSTOMIZE"
follow "Make the patch's header agree" "sed -i s/setting/settings/ app/patch.yaml" base-directory=base
cured directory=app
