node a
pod "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]" | apply
unschedulable
follow "Some nodes lack the label" "kubectl label node a zone=one"
cured
