{ settings; object route.openshift.io/v1 Route web; } > m.yaml
fails "$APPLY"
follow "with an Ingress in place of a Route" '{ settings; kubectl create ingress web --rule=/=web:80 --dry-run=client -o yaml | sed "1i ---"; } > m.yaml'
cured
