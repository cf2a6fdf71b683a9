helm_plugin 1.0.0
helm_plugin 2.0.0
helm plugin install ./1.0.0/diff
fails "helm plugin list | grep 2.0.0 || helm plugin install ./2.0.0/diff"
fix "Remove the old copy" name=diff plugin-url=./2.0.0/diff
cured
