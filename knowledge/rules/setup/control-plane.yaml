# Control-plane components that stop on their own settings.
area: setup
rules:
  - id: feature-gate-not-settable
    general: true
    title: a component is given a feature gate that its version does not let you set
    match:
      any:
        - 'unrecognized feature gate: (?<gate>\w+)'
        - 'cannot set feature gate (?<gate>\w+) to (?:true|false), feature is locked'
    explains: [pod-crash-loop, kubelet-not-healthy]
    cause: >-
      A gate is locked once its feature is stable, and removed a few releases later. The component exits on [[`{{gate}}`||such a gate]], as it does on one
      that is newer than itself or belongs to another component.
    fixes:
      - kind: config
        summary: Take it out of `--feature-gates` or `featureGates`, also in the installer's or chart's settings so that it does not return.
      - use: verify-pod-starts
    links: [https://kubernetes.io/docs/tasks/administer-cluster/configure-feature-gates/]
    examples:
      match:
        - 'invalid argument "TTLAfterFinished=true" for "--feature-gates" flag: unrecognized feature gate: TTLAfterFinished'
        - 'cannot set feature gate CSIMigration to false, feature is locked to true'
      miss: ['feature gates: map[TTLAfterFinished:true]']

  - id: admission-plugin-unknown
    confidence: high
    title: the API server is told to enable an admission plugin that it does not have
    match:
      any:
        - 'admission-plugins plugin "%{quoted:plugin}" is unknown'
        - 'unknown admission plugin: (?<plugin>\w+)'
    explains: [apiserver-refused, kubelet-not-healthy, pod-crash-loop]
    cause: >-
      The API server exits when its list names [[`{{plugin}}`||a plugin]] that this version lacks. It is misspelt or has been removed, as
      `PodSecurityPolicy` was in 1.25.
    fixes:
      - kind: config
        summary: Remove it from `--enable-admission-plugins`, in the static pod's manifest and in the installer's settings. If it enforced a policy, put its successor in place.
      - use: verify-node-ready
    links: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/]
    examples:
      match:
        - 'Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown'
      miss: ['--enable-admission-plugins=NodeRestriction']

  - id: apiserver-file-not-mounted
    title: the API server's container cannot see a file that its flags name
    match:
      any:
        - '(?:loading audit policy file|encryption provider configuration file|unable to read admission control configuration|failed to read plugin config).{0,300}no such file'
    explains: [apiserver-refused, kubelet-not-healthy, pod-crash-loop]
    cause: >-
      The API server runs as a static pod, and sees only the host directories that its manifest mounts. A flag was added for a file outside them.
    fixes:
      - kind: config
        summary: Add a `hostPath` volume and a mount for the file, on every control-plane node. With kubeadm or kind, list it under `apiServer.extraVolumes`.
      - use: verify-node-ready
    links: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/]
    examples:
      match:
        - 'Error: loading audit policy file: failed to read file path "/etc/kubernetes/audit.yaml": open /etc/kubernetes/audit.yaml: no such file or directory'
      miss: ['--audit-policy-file=/etc/kubernetes/audit.yaml']

  - id: static-pod-manifest-invalid
    confidence: high
    title: the kubelet cannot parse a static pod's manifest
    match:
      any:
        - '(?<path>/\S+/manifests/[\w.-]+): couldn"t parse as pod'
    explains: [apiserver-refused, kubelet-not-healthy, manifest-yaml-invalid]
    cause: >-
      The kubelet skips [[`{{path}}`||a file]] that is not a valid Pod, so that component does not run and leaves no container or log. A hand edit has
      usually broken the indentation.
    fixes:
      - kind: config
        summary: Correct the file; the kubelet notices by itself. Keep backups outside that directory, since it reads them too.
      - kind: verify
        summary: The container should appear.
        commands:
          - sudo crictl ps -a
    links: [https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/]
    examples:
      match:
        - '"Could not process manifest file" err="/etc/kubernetes/manifests/kube-apiserver.yaml: couldn''t parse as pod(yaml: line 18: did not find expected key), please check config file"'
      miss: ['Adding static pod path /etc/kubernetes/manifests']
