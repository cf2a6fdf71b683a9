object v1 Secret login "type: Opaque" | apply
object v1 Secret login "type: example.com/login" > m.yaml
fails "$APPLY"
follow "Keep the value" "sed -i s,example.com/login,Opaque, m.yaml"
cured
