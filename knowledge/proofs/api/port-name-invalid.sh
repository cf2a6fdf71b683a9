# on: 1.21 1.34
service "" "targetPort: '8080'" > m.yaml
fails "$APPLY"
follow "Remove the quotes" 'service "" "targetPort: 8080" > m.yaml'
cured
