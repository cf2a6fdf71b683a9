settings | chart
$INSTALL
helm uninstall web --keep-history
fails "$UPGRADE"
look "See what state"
fix "Uninstall the failed release"
$INSTALL
cured
