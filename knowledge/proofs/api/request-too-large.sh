part() { object v1 ConfigMap "$1" "data: {a: $(printf "%0$2d" 0 | tr 0 x)}"; }
part all 1200000 > m.yaml
fails "kubectl -n $NS create -f m.yaml"
follow "Split the object" "{ part one 600000; part two 600000; } > m.yaml"
cured
