publish
fails "helm -n $NS install web own/chart"
fix "Add the repository" "url=$WEBHOOK/charts" repo=own
cured chart=own/chart
