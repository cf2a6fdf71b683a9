settings | apply
settings | chart
fails "$INSTALL"
fix "let the release adopt it"
cured
