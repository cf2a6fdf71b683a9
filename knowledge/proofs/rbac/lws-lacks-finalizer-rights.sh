repo=(--repo kubernetes-sigs/lws)
kubectl create rolebinding given --clusterrole=edit --serviceaccount=lws-system:lws-controller-manager
pod "" "" leader | apply
workload StatefulSet "serviceName: web" |
  sed "s/^metadata: {/&ownerReferences: [{apiVersion: v1, kind: Pod, name: leader, blockOwnerDeletion: true, uid: $(kubectl get pod leader -o jsonpath='{.metadata.uid}')}], /" > m.yaml
fails "kubectl -n $NS --as=system:serviceaccount:lws-system:lws-controller-manager create -f m.yaml"
fix "Granting the two rights"
cured
