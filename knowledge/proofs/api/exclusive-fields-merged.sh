workload Deployment | kubectl apply --server-side -f -
workload Deployment "strategy: {type: Recreate}" > m.yaml
fails "$APPLY --server-side"
export KUBE_EDITOR="sed -i -e /rollingUpdate:/,+2d -e s/RollingUpdate/Recreate/"
fix "swap the two there"
cured
