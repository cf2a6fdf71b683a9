certify IP:127.0.0.2 1
webhook /admit "$(bundle)"
refused
follow "Reissue the certificate" "certify IP:127.0.0.1 1"
cured
