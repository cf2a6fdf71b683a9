# on: 1.21 1.34
certify IP:127.0.0.1 1
webhook /admit "$(bundle)"
rm ca.crt
certify IP:127.0.0.1 1
kubectl create secret generic webhook --from-file=ca.crt
refused
follow "to the CA in the webhook's Secret" 'webhook /admit "$(cat printed.log)"' "service-namespace=$NS" webhook-secret=webhook
cured
