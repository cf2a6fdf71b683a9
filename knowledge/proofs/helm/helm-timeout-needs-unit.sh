settings | chart
fails "helm status web > /dev/null 2>&1 || $INSTALL --timeout 300"
fix "Add the unit" release=web
cured
