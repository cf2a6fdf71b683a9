# on: 1.21
API=v1beta1 ingress > m.yaml
fails "$APPLY"
follow "On 1.19 or later" "ingress > m.yaml"
cured
