settings | chart
fails "helm status web > /dev/null 2>&1 || helm -n $NS install ./chart"
fix "Retype the command" name=web
cured
