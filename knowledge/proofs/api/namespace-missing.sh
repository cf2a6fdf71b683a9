settings > m.yaml
fails "kubectl -n $NS-new apply -f m.yaml"
fix "Create it and repeat"
cured
