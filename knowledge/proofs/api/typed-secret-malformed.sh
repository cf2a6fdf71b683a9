# on: 1.21 1.34
certify IP:127.0.0.1 1
echo '{"auths": {}}' > config.json
object v1 Secret web "type: kubernetes.io/tls"$'\n'"stringData: {cert: a, key: b}" > m.yaml
fails "$APPLY"
follow "Let kubectl generate" "sed '/^type: /q' printed.log > m.yaml" name=web
cured
