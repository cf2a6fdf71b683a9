# on: 1.21 1.34
settings "{conf/a.ini: b}" > m.yaml
fails "$APPLY"
follow "Use a plain key" "sed -i s,conf/,, m.yaml"
cured
