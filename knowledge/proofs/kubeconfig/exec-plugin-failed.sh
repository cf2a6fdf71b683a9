login v1beta1 v1beta1
sed -i "1a test -f $PWD/session || { echo 'session has ended' >&2; exit 255; }" bin/login-helper
fails "kubectl get pods"
look "by hand to see its error"
follow "Log in again" "touch session"
cured
