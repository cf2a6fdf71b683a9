service "ipFamilies: [IPv6]" > m.yaml
fails "$APPLY"
follow "works on either kind" "service 'ipFamilyPolicy: PreferDualStack' > m.yaml"
cured
