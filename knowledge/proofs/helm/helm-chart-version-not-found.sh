publish
helm repo add own "$WEBHOOK/charts"
publish 2.0.0
fails "helm -n $NS install web own/chart --version 2.0.0"
fix "Refresh the index" chart=own/chart
cured chart=own/chart
