# on: 1.21 1.34
pod "serviceAccountName: web" > m.yaml
fails "$APPLY"
fix "Correct the name"
cured
