# on: 1.21 1.34
object policy/v1 PodDisruptionBudget web "spec: {minAvailable: 1, maxUnavailable: 1, selector: {matchLabels: {app: web}}}" > m.yaml
fails "$APPLY"
follow "Set the one that you do not want" "sed -i 's/minAvailable: 1/minAvailable: null/' m.yaml"
cured
