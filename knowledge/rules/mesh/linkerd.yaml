area: mesh
rules:
  - id: linkerd-certificate-expired
    title: Linkerd's issuer certificate or trust anchor has expired
    match:
      any:
        - 'issuer certificate is not valid anymore'
        - '(?:identity|root)\.linkerd\.\S+ not valid anymore'
        - '(?:failed to verify issuer credentials|IssuerValidationFailed|could not process CSR because of CA cert validation failure).{0,250}(?:has expired|not valid anymore)(?: or is not yet valid)?(?:: current time \S+ is after)?'
        - 'invalid peer certificate.{0,30}Expired'
    report: {any: [linkerd]}
    explains: [pod-crash-loop, liveness-probe-failed]
    cause: >-
      The certificates that `linkerd install` generates last one year, and Linkerd does not renew them. Once one expires, proxies get no
      identity, so new pods never become ready and running ones lose mTLS within a day.
    fixes:
      - kind: check
        summary: See which of the two has expired.
        commands: [linkerd check --proxy]
      - kind: config
        summary: Sign a new issuer with the trust anchor's key and install it. If the anchor has expired or its key is lost, replace both and restart every meshed workload. cert-manager can renew the issuer from then on.
        commands:
          - linkerd upgrade --identity-issuer-certificate-file=issuer.crt --identity-issuer-key-file=issuer.key | kubectl apply -f -
    links: [https://linkerd.io/2/tasks/rotating_identity_certificates/]
    examples:
      match: ["linkerd-identity\n× issuer cert is within its validity period\n    issuer certificate is not valid anymore. Expired on 2026-01-31T09:00:00Z"]
      miss: ["linkerd-identity\n√ issuer cert is within its validity period"]
