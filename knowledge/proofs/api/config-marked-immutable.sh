{ settings "{a: b}"; echo "immutable: true"; } | apply
{ settings "{a: c}"; echo "immutable: true"; } > m.yaml
fails "$APPLY"
fix "delete the object"
cured
