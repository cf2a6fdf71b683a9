certify IP:127.0.0.1 1
webhook /admit Cg==
refused
follow "encoded on one line" 'webhook /admit "$(cat printed.log)"'
cured
