area: tls
rules:
  - id: tls-san-malformed
    confidence: high
    title: the certificate has a malformed DNS name among its SANs
    match:
      any: ['x509: cannot parse dnsName "%{quoted:dns_name}"']
    when: {containers: true}
    explains: [pod-crash-loop]
    cause: >-
      Some Go releases refuse a whole certificate if one subject alternative name is not a valid host name[[, here `{{dns_name}}`]].
      The usual slip is a trailing dot, or an empty entry in the list of hosts.
    fixes:
      - kind: config
        summary: Correct that name in the certificate's request, issue the certificate again, and restart the server that presents it.
      - kind: verify
        summary: No name in this list may end in a dot.
        commands: ['openssl x509 -noout -ext subjectAltName -in <certificate-file>']
    examples:
      match: ['tls: failed to parse certificate from server: x509: cannot parse dnsName "kubernetes.default.svc.cluster.local."']
      miss: ['x509: certificate is valid for kubernetes.default.svc, not example.com']
