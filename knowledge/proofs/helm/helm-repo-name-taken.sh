publish
cp -r charts moved
mv moved charts/
helm repo add own "$WEBHOOK/charts"
fails "helm repo add own $WEBHOOK/charts/moved"
fix "Replace the entry" "url=$WEBHOOK/charts/moved"
cured
