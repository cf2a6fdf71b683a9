workload Deployment "" "env: [{name: A, value: a}, {name: A, value: b}]" > m.yaml
fails "$APPLY --server-side"
follow "Remove the repeat" "sed -i 's/{name: A, value: a}, //' m.yaml"
cured
