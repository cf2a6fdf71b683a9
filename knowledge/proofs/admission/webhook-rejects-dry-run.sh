# on: 1.21
certify IP:127.0.0.1 1
API=v1beta1 webhook /admit "$(bundle)" "sideEffects: Unknown"
refused --dry-run=server
follow "in its configuration" 'API=v1beta1 webhook /admit "$(bundle)" "sideEffects: None"'
cured
