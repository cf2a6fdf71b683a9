publish
helm repo add own "$WEBHOOK/charts"
mkdir charts/new
mv charts/*.tgz charts/index.yaml charts/new
fails "helm repo update"
fix "Take the current address" name=own "new-url=$WEBHOOK/charts/new"
cured chart=own/chart
