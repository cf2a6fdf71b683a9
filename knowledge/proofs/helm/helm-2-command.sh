settings | chart
fails "helm status web > /dev/null 2>&1 || helm install --name web ./chart"
fix "use the current syntax" name=web
cured
