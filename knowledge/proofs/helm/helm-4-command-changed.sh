settings | chart
$INSTALL
flags=--all
fails 'helm list $flags'
follow "In your own scripts" flags=
cured
flags=--force-replace
fails "$UPGRADE \$flags"
follow "In your own scripts" "flags+=' --server-side=false'"
cured
