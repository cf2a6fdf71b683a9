certify IP:127.0.0.1 1
webhook /gone "$(bundle)"
refused
follow "of one release" 'webhook /admit "$(bundle)"'
cured
