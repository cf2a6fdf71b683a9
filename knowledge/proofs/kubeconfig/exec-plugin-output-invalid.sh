login v1beta1 v1beta1
sed -i '1a echo Welcome back' bin/login-helper
fails "kubectl get pods"
follow "Send anything but the JSON" "sed -i 's/Welcome back/& >\&2/' bin/login-helper"
cured
