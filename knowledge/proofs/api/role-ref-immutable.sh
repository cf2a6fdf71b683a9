binding() { object rbac.authorization.k8s.io/v1 RoleBinding web "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $1}
subjects: [{kind: ServiceAccount, name: web}]"; }
binding edit | apply
binding view > m.yaml
fails "$APPLY"
fix "Let kubectl recreate"
cured
binding admin > m.yaml
fails "$APPLY"
fix "Or delete it"
cured
