# on: 1.21 1.34
settings "{a: b}" | kubectl apply --server-side --field-manager=other -f -
settings "{a: c}" > m.yaml
fails "$APPLY --server-side"
look "This shows the owners"
fix "take the fields over"
cured
