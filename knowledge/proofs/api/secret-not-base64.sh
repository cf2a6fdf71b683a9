# on: 1.21 1.34
object v1 Secret login "data: {word: not-encoded}" > m.yaml
fails "$APPLY"
follow "Put the plain value" 'sed -i "s/not-encoded/$(cat printed.log)/" m.yaml' value=not-encoded
cured
