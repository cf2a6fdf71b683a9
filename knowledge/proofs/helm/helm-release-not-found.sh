settings | chart
$INSTALL
where=default
fails 'helm -n $where status web'
follow "Find the release" "where=\$(awk '\$2 == \"$NS\" {print \$2}' printed.log)"
cured
