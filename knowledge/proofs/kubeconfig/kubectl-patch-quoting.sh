settings | apply
echo '{"data": {"a": "c"}}' > patch.json
# The patch as PowerShell passes it on, without the inner quotes.
fails "kubectl get configmap settings -o yaml | grep -x '  a: c' || kubectl -n $NS patch configmap settings -p '{data:{a:c}}'"
fix "Put the patch in a file" kind=configmap name=settings
cured
