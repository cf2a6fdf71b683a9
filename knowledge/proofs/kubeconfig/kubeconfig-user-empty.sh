kubectl config set-context test --user=other
fails "kubectl get pods < /dev/null"
follow "Make the context's" "kubectl config set-context test --user=test"
cured
