login v1beta1 v1
fails "kubectl get pods"
follow "to what the plugin returns" 'login v1 v1 "interactiveMode: Never"'
cured
