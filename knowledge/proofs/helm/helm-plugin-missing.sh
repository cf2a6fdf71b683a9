helm_plugin 1.0.0
fails "helm diff"
fix "Install the plugin" plugin-url=./1.0.0/diff
cured
