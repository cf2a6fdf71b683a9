area: gitops
rules:
  - id: sealed-secret-undecryptable
    title: the SealedSecret was sealed for another name, namespace or controller
    match:
      any:
        - 'no key could decrypt secret'
    cause: >-
      By default the Secret's name and namespace are part of the encryption, so changing either afterwards breaks it. It
      also fails when it was sealed with another cluster's certificate, or the controller was reinstalled without its
      keys.
    fixes:
      - kind: config
        summary: Seal it again against this cluster, under its final name and namespace.
        commands:
          - kubeseal --namespace {{namespace}} --format yaml < secret.yaml > sealed-secret.yaml
      - kind: config
        summary: After a reinstall, restore the old sealing keys from a backup and restart the controller.
    links: [https://github.com/bitnami-labs/sealed-secrets]
    examples:
      match:
        - 'Failed to unseal: no key could decrypt secret (password)'
      miss:
        - 'SealedSecret unsealed successfully'
