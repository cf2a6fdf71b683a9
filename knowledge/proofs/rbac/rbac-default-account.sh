account=default
fails 'kubectl --as=system:serviceaccount:$NS:$account get pods'
fix "create one with this permission, and" name=web
account=web
cured
denied "--as=system:serviceaccount:$NS:default" get pods
