# Untouched, with its odd     spacing.
apiVersion:   v1
kind: ConfigMap

metadata: {name: settings}
data:
    script: |
        ---not a marker
--- # only the version changes
apiVersion: "batch/v1beta1"   # quoted
kind: CronJob

metadata:
    name: nightly
spec:
    schedule: '0 0 * * *'
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: job, image: job}]}}}}
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: web
spec:
  backend:
    serviceName: fallback
    servicePort: http
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            backend:
              serviceName: web # the shop
              servicePort: "80"
          - path: /api
            pathType: Prefix
            backend: {serviceName: api, servicePort: 8080}
---
apiVersion: v1
kind: List
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingWebhookConfiguration
  metadata:
    name: inject
  webhooks:
  - name: inject.example.com
    clientConfig: {url: 'https://127.0.0.1:1/a'}
  - name: inject.example.com
    clientConfig: {url: 'https://127.0.0.1:1/b'}
    failurePolicy: Fail
    sideEffects: None
- apiVersion: policy/v1beta1
  kind: PodDisruptionBudget
  metadata:
    name: none
  spec:
    minAvailable: 1
    selector: {}
