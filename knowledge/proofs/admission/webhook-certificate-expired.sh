certify IP:127.0.0.1 0
kubectl create secret generic webhook --from-file=tls.crt
webhook /admit "$(bundle)"
refused
follow "make a new" "certify IP:127.0.0.1 1" "service-namespace=$NS" webhook-secret=webhook
cured
