# on: 1.21
# It runs alone, as every claim would see these classes.
trap 'kubectl delete storageclass "$NS-a" "$NS-b"' EXIT
for name in a b; do
  object storage.k8s.io/v1 StorageClass "$NS-$name" "provisioner: example.com/disk" "annotations: {storageclass.kubernetes.io/is-default-class: 'true'}" | apply
done
claim 1Gi > m.yaml
refused
fix "Keep the mark on one class" "class=$NS-b"
cured
