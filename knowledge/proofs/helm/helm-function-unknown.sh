settings "{a: '{{ uppercase .Release.Name }}'}" | chart
fails "$INSTALL"
follow "correct it" "sed -i s/uppercase/upper/ chart/templates/all.yaml"
cured
