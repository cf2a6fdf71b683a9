settings | chart
$INSTALL
fails "$INSTALL"
look "Use the form that works"
fix "only a leftover"
cured
