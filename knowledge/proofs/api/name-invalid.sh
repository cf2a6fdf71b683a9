object v1 ConfigMap My_Settings > m.yaml
fails "$APPLY"
follow "Change the name" "sed -i s/My_Settings/my-settings/ m.yaml"
cured
