settings "" "labels: {chart: web-1.0+build}" > m.yaml
fails "$APPLY"
follow "Clean the value" "sed -i s/+/_/ m.yaml"
cured
