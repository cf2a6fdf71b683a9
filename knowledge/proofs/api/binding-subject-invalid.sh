# on: 1.21 1.34
object rbac.authorization.k8s.io/v1 ClusterRoleBinding "$NS" "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: web}]" > m.yaml
fails "$APPLY"
follow "Correct the subject" "cp printed.log m.yaml" "name=$NS" role=view account=web
cured
