# on: 1.21
object autoscaling/v2 HorizontalPodAutoscaler web "spec: {maxReplicas: 2, scaleTargetRef: {kind: Deployment, name: web}}" > m.yaml
fails "$APPLY"
look "See which versions"
follow "use an older release" "sed -i s,autoscaling/v2,autoscaling/v2beta2, m.yaml"
cured
