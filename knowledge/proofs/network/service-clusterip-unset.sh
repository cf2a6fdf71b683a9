# on: 1.21
service | apply
address=$(kubectl get service web -o jsonpath='{.spec.clusterIP}')
service 'clusterIP: ""' > m.yaml
fails "$APPLY"
follow "remove any" "service > m.yaml"
cured
same "$(kubectl get service web -o jsonpath='{.spec.clusterIP}')" "$address"
# What an operator does: it replaces the Service.
fails "kubectl -n $NS replace -f m.yaml"
follow "An operator must copy" 'service "clusterIP: $address, clusterIPs: [$address], ipFamilies: [IPv4]" > m.yaml'
cured
