settings | chart
printf 'image:\n  tag: a\n name: b\n' > values.yaml
fails "$INSTALL"
follow "Correct the file" "sed -i 's/^ name/ &/' values.yaml"
cured release=web
