as=--as=system:anonymous
fails 'kubectl $as get --raw /api/v1/pods'
follow "Give the client a kubeconfig" as=
cured
