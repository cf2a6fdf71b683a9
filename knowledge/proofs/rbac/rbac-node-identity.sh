as="--as=system:node:worker --as-group=system:nodes"
fails 'kubectl -n $NS $as get deployments'
follow "use an administrator's kubeconfig" as=
cured
