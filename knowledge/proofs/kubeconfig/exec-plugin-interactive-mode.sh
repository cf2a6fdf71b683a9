login v1 v1
fails "kubectl get pods"
follow "for automation" 'login v1 v1 "interactiveMode: Never"'
cured
