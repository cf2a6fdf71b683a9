class "parameters: {type: slow}" | apply
class "parameters: {type: fast}" > m.yaml
fails "$APPLY"
fix "save the class"
cured
