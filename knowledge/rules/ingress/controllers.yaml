area: ingress
rules:
  - id: ingress-nginx-port-taken
    title: a port that ingress-nginx needs is in use on the node
    match:
      any:
        - 'port \d+ is already in use\. please check the flag --[\w-]+'
    explains: [pod-crash-loop]
    cause: >-
      With `hostNetwork`, the controller binds the node's own ports, and another ingress controller or web server has
      one. The same message appears when the container may not bind a port below 1024.
    fixes:
      - kind: check
        summary: See what listens on the node, then stop it or move the controller with the flag that the message names.
        commands:
          - sudo ss -ltnp
      - kind: manifest
        summary: If nothing does, keep the chart's `securityContext`, with its user and the `NET_BIND_SERVICE` capability.
    examples:
      match:
        - 'port 80 is already in use. Please check the flag --http-port'
      miss:
        - 'Port 80 is already in use by the browser.'

  - id: traefik-resolver-missing
    title: a route names a certificate resolver that Traefik does not have
    match:
      any:
        - 'router \S* ?uses a non-?existent (?:certificate )?resolver'
    when: {containers: true}
    cause: >-
      Resolvers are defined only in Traefik's static configuration. The name differs, or the resolver was skipped at
      start-up, often because `acme.json` is not writable or has a mode wider than 600.
    fixes:
      - kind: config
        summary: >-
          Define it under `certificatesResolvers` with the same name, and read the first lines of Traefik's log for why
          it was skipped.
    examples:
      match:
        - 'IngressRoute in Kubernetes: the router shop-widgets@kubernetescrd uses a non-existent resolver: letsencrypt'
      miss:
        - 'Kubernetes: the router uses the resolver letsencrypt'

  - id: traefik-acme-file-mode
    confidence: high
    title: '`acme.json` is readable by more than its owner'
    match:
      any:
        - 'permissions \d+ for \S*acme\.json are too open'
    when: {containers: true}
    explains: [traefik-resolver-missing]
    cause: >-
      Traefik skips a certificate resolver whose storage file has a mode other than 600. In a pod, `fsGroup` adds group
      permissions to the file at every mount.
    fixes:
      - kind: config
        summary: >-
          Run `chmod 600` on the file, in a pod from an init container, and set `fsGroupChangePolicy: OnRootMismatch`.
    examples:
      match:
        - 'The pod in Kubernetes logs: unable to get ACME account: permissions 660 for /data/acme.json are too open, please use 600'
      miss:
        - 'Permissions 0644 for ''id_rsa'' are too open.'
