install_crd
widget a "size: '3'" > m.yaml
fails "$APPLY"
follow "Give the field that type" "widget a 'size: 3' > m.yaml"
cured
