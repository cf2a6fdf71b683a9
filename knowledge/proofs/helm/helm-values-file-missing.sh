settings | chart
echo 'a: b' > chart/values.yaml
fails "helm -n $NS install web ./chart -f my-values.yaml"
fix "Correct the path"
cured release=web
