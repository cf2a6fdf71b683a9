# Widgets, as an old generator wrote them.
apiVersion: apiextensions.k8s.io/v1beta1 # the old API
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  version: v1 # the only one
  names:
    kind: Widget
    plural: widgets
  # Shown by kubectl get.
  additionalPrinterColumns:
  - name: Size
    type: integer
    JSONPath: .spec.size
  subresources:
    status: {}
  validation:
    openAPIV3Schema:
      properties:
        metadata:
          description: Standard metadata.
          properties:
            name:
              maxLength: 40
            labels:
              type: object
        spec:
          required: [size]
          oneOf:
          - required: [colour]
          - required: [shade]
            properties:
              shade:
                minLength: 2
          properties:
            size:
              type: integer
              minimum: 1 # no empty widgets
            port:
              anyOf:
              - type: string
              - type: integer
            either:
              oneOf:
              - type: string
              - type: object
            anything: {}
            free:
              type: object
              additionalProperties: true
            byName:
              additionalProperties: &part
                properties:
                  weight:
                    type: number
            parts:
              items: *part
            tags:
              type: array
            template:
              x-generator-note: of no meaning to Kubernetes
status:
  conditions: null
  storedVersions: null
