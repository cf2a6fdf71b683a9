settings | chart
$INSTALL
# Helm is killed while it waits for a pod that never starts.
workload Deployment | chart
$UPGRADE --wait &
eventually "helm history web | grep pending-upgrade"
kill -KILL $!
settings | chart
fails "$UPGRADE"
fix "roll back" revision=1
cured
