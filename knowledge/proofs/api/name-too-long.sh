# on: 1.21 1.34
service "" "" "$(printf 'a%063d' 0)" > m.yaml
fails "$APPLY"
follow "Use a shorter" "service > m.yaml"
cured
