node a
workload DaemonSet | apply
eventually "kubectl get pods --field-selector spec.nodeName=a -o name | grep pod/"
fails "kubectl drain a \${flags:-}"
fix "Leave the DaemonSet pods"
flags=$(commands_of "Leave the DaemonSet pods" | grep -o -e '--.*')
cured
kubectl delete daemonset web
