area: gitops
rules:
  - id: flux-retries-exhausted
    general: true
    title: Flux has stopped retrying a failed Helm release
    match:
      any:
        - '(?:install|upgrade) retries exhausted'
        - 'exceeded maximum retries: cannot (?:install|upgrade|remediate)'
        - 'failed to (?:install|upgrade) after \d+ attempt\(s\)'
    cause: >-
      The HelmRelease has used up its remediation retries, none by default, and waits for a change. This status replaces
      the error that made the attempts fail, which remains in the events.
    fixes:
      - kind: check
        summary: Find the first error in the events and correct it, or the next attempt fails in the same way.
        commands:
          - kubectl -n {{namespace}} describe helmrelease <name>
      - kind: restart
        summary: Then reset the failure count. Before Flux 2.2, run `flux suspend helmrelease` and `flux resume helmrelease` instead.
        commands:
          - flux -n {{namespace}} reconcile helmrelease <name> --reset
      - kind: config
        summary: To ride out passing faults, set `retries` under `spec.install.remediation` and `spec.upgrade.remediation`.
    ask:
      - question: What was the first error? Please paste the output of `kubectl -n {{namespace}} describe helmrelease <name>`.
    links: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    examples:
      match: ['widgets   False   install retries exhausted']
      miss: ['retries: 3']

  - id: flux-dependency-not-ready
    role: symptom
    title: Flux is waiting for something that this object depends on
    match:
      any: ['dependency "(?<dependency>[a-z0-9.-]+/[a-z0-9.-]+)" is not ready']
    cause: >-
      An object with `dependsOn` is not applied until each dependency is Ready. The fault is in [[`{{dependency}}`||the
      dependency]], or further up the chain.
    ask:
      - question: >-
          Which object fails first, and with what message? Please paste the output of `flux get all -A --status-selector
          ready=false`.
    links: [https://fluxcd.io/flux/cheatsheets/troubleshooting/]
    examples:
      match: ['apps   False   dependency ''flux-system/infrastructure'' is not ready']
      miss: ['The dependency is not ready for release.']

  - id: flux-sops-key-missing
    title: the controller has no key that can decrypt a SOPS file
    match:
      any:
        - '(?:cannot get sops data key|error getting data key: 0 successful groups required)'
        - 'is sops encrypted, configuring decryption is required'
    when: {containers: true}
    cause: >-
      SOPS encrypts each file for a set of age, PGP or KMS keys, and the controller can use none of them. Decryption is
      not configured, its Secret holds another key, or its cloud identity may not use the KMS key.
    fixes:
      - kind: config
        summary: >-
          In Flux, set `spec.decryption` on the Kustomization that applies the file, with `provider: sops` and a
          `secretRef`. An age key's entry in that Secret must end in `.agekey`.
      - kind: config
        summary: If the file was encrypted for other keys, add the cluster's to `.sops.yaml` and update it.
        commands:
          - sops updatekeys <file>
    links: [https://fluxcd.io/flux/guides/mozilla-sops/]
    examples:
      match: ['kubectl: Kustomization apps: decryption failed for ''db'': cannot get sops data key: failed to get the data key required to decrypt the SOPS file']
      miss: ['sops: {version: 3.9.0}']

  - id: flux-namespace-not-specified
    confidence: high
    title: a manifest that Flux applies has no namespace
    match:
      any: ['(?<object>\w+/[\w.:-]+) namespace not specified(?:, error)?: the server could not find the requested resource']
    cause: >-
      Unlike kubectl, Flux does not fall back to the `default` namespace. [[`{{object}}`||The object]] is namespaced and
      names none; the "could not find" part is only a consequence.
    fixes:
      - kind: manifest
        summary: >-
          Set `metadata.namespace` on it, `namespace` in `kustomization.yaml`, or `spec.targetNamespace` on the Flux
          Kustomization.
      - kind: verify
        summary: The Kustomization should become Ready.
        commands:
          - flux -n {{namespace}} reconcile kustomization <name> --with-source
    links: [https://fluxcd.io/flux/components/kustomize/kustomizations/]
    examples:
      match: ['Service/widgets namespace not specified: the server could not find the requested resource']
      miss: ['namespace not specified, using default']
