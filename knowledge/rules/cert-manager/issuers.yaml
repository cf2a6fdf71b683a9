# Certificates whose issuer is missing or cannot work.
area: cert-manager
rules:
  - id: certificate-not-issued
    role: symptom
    general: true
    title: cert-manager has not issued a certificate
    match:
      any:
        - issuing certificate as secret does not exist
        - waiting on certificate issuance from order
        - the certificate request has failed to complete
        - referenced issuer does not have a ready status condition
        - 'issuer \S+ not ready$'
        - 'ACME client for issuer not initialised'
        - 'error presenting challenge: '
    report: {unless: ['certificate has been successfully issued', 'certificate is up to date and has not expired']}
    cause: Every new Certificate passes through this state. If it stays there, the reason is further down the chain, on the issuer, the CertificateRequest, the Order or the Challenge.
    ask:
      - question: What do `kubectl -n {{namespace}} describe certificaterequests,orders,challenges` and `kubectl describe issuers,clusterissuers -A` show?
    links: [https://cert-manager.io/docs/troubleshooting/]
    examples:
      match: ['Normal  Issuing  40m  cert-manager  Issuing certificate as Secret does not exist']
      miss: ["Normal  Issuing  9s  Issuing certificate as Secret does not exist\nNormal  Issuing  2s  The certificate has been successfully issued"]

  - id: issuer-not-found
    confidence: high
    title: the issuer that the Certificate names does not exist under that kind
    match:
      any:
        - 'referenced "?(?:cluster)?issuer"? not found'
        - 'issuers?\.cert-manager\.io "%{quoted:issuer}" not found'
    report: {unless: ['certificate has been successfully issued']}
    explains: [certificate-not-issued, ingress-default-certificate, volume-secret-missing]
    cause: >-
      `issuerRef.kind` defaults to `Issuer`, which must be in the Certificate's own namespace. A ClusterIssuer is found only with `kind: ClusterIssuer`, or on an Ingress with the
      annotation `cert-manager.io/cluster-issuer` rather than `cert-manager.io/issuer`.
    fixes:
      - kind: manifest
        summary: Correct the kind and name of the reference[[ to `{{issuer}}`]], or create the issuer. Installing cert-manager creates none.
        commands: ['kubectl get issuers,clusterissuers -A']
      - use: verify-certificate-ready
    links: [https://cert-manager.io/docs/concepts/issuer/]
    examples:
      match: ['Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt" not found']
      miss: ['clusterissuer.cert-manager.io/letsencrypt created']

  - id: issuer-secret-missing
    title: the issuer's Secret is not in the namespace where cert-manager looks
    match:
      any:
        - 'error (?:getting keypair for CA issuer|initializing issuer|presenting challenge):.{0,160}secrets? "%{quoted:secret}" not found'
    explains: [certificate-not-issued, ingress-default-certificate]
    cause: >-
      An Issuer reads its CA key pair or DNS credentials from its own namespace. A ClusterIssuer reads them from the cluster resource namespace, normally `cert-manager`,
      and never from the Certificate's.
    fixes:
      - kind: manifest
        summary: Find the Secret[[ `{{secret}}`]], and create it in that namespace.
        commands: ['kubectl get secrets -A --field-selector metadata.name={{secret}}']
      - use: verify-certificate-ready
    links: [https://cert-manager.io/docs/configuration/]
    examples:
      match: ['Error getting keypair for CA issuer: secret "root-ca" not found']
      miss: ['Signing CA verified']

  - id: acme-contact-refused
    confidence: high
    title: the ACME issuer's email address is a placeholder or not valid
    match:
      any:
        - 'acme:error:invalid(?:Contact|Email)'
        - 'contact email.{0,60}has (?:forbidden|invalid) domain'
        - 'contact emails @\S+ are forbidden'
    report: {any: ['%{uses-cert-manager}']}
    explains: [certificate-not-issued, ingress-default-certificate]
    cause: Let's Encrypt will not register an account with an address at `example.com` or at a domain that is not public. Without an account the issuer never becomes Ready.
    fixes:
      - kind: manifest
        summary: Put a real address in the issuer's `spec.acme.email`, or in the chart value that fills it.
      - kind: verify
        summary: The issuer must become Ready.
        commands: ['kubectl get issuers,clusterissuers -A']
    links: [https://cert-manager.io/docs/configuration/acme/]
    examples:
      match:
        - 'cert-manager: Failed to register ACME account: 400 urn:ietf:params:acme:error:invalidContact: contact email has forbidden domain "example.com"'
        - 'cert-manager: invalid contact domain. Contact emails @example.com are forbidden'
      miss: ['cert-manager: The ACME account was registered with the ACME server']
