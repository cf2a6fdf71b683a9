apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: gadgets.test.k8s.io
spec:
  group: test.k8s.io
  scope: Cluster
  version: v1
  preserveUnknownFields: false
  names: {kind: Gadget, plural: gadgets}
  versions:
    - {name: v1, served: true, storage: true}
    - name: v1alpha1
      served: true
  validation:
    openAPIV3Schema:
      type: object
      properties:
        ports:
          type: array
          uniqueItems: true
          x-kubernetes-list-type: map
          x-kubernetes-list-map-keys: [port, protocol]
          items:
            type: object
            required: [port]
            properties:
              port: {type: integer}
              protocol: {type: string}
  conversion:
    strategy: Webhook
    webhookClientConfig:
      url: https://127.0.0.1:1/convert
---
{"apiVersion": "apiextensions.k8s.io/v1beta1", "kind": "CustomResourceDefinition", "metadata": {"name": "gizmos.example.com"},
 "spec": {"group": "example.com", "version": "v1", "preserveUnknownFields": true, "names": {"kind": "Gizmo", "plural": "gizmos"}}}
