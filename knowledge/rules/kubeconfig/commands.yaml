area: kubeconfig
rules:
  - id: kubectl-syntax-removed
    title: the command uses syntax that kubectl has removed
    match:
      any:
        - 'exec \[POD\] \[COMMAND\] is not supported anymore'
        - 'error: unknown flag: --(?:short|export|generator)\b'
    near: {lines: 3, any: ['kubectl|\[POD\]']}
    explains: [flag-version-skew]
    cause: >-
      The script or guide predates this kubectl. `version --short`, `get --export`, `run --generator` and `exec` without
      `--` have all been dropped.
    fixes:
      - kind: config
        summary: >-
          Put `--` before the command in `kubectl exec`. Leave out `--short` and `--export`, and use `kubectl create
          deployment` or `create job` in place of a generator.
    examples:
      match:
        - |
          kubectl version --short
          error: unknown flag: --short
        - |
          kubectl exec web-0 ls
          error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead
      miss:
        - |
          widgetctl version --short
          error: unknown flag: --short

  - id: kubectl-container-not-named
    general: true
    title: the pod has several containers, and the request names none
    match:
      any:
        - 'a container name must be specified for pod %{name:pod}'
    cause: >-
      Logs and exec work on one container. This pod has more, often through an injected sidecar, and the API server does
      not choose between them.
    fixes:
      - kind: config
        summary: Name one of those listed, or set `container` in the client library's options.
        commands:
          - kubectl -n {{namespace}} logs {{pod}} -c <container>
    examples:
      match:
        - 'Error from server (BadRequest): a container name must be specified for pod web-0, choose one of: [web proxy]'
      miss:
        - 'Defaulted container "web" out of: web, proxy'

  - id: kubectl-patch-quoting
    title: the shell has removed the quotes from the patch's JSON
    match:
      any:
        - 'invalid character "\w" looking for beginning of object key string'
        - 'error: unable to parse "["'']?\[?\{.{0,300}yaml: '
    near: {lines: 4, any: ['kubectl.{0,80} patch ']}
    cause: >-
      Windows PowerShell and `cmd.exe` treat quotes differently from the POSIX shell that guides assume, so kubectl
      receives broken JSON.
    fixes:
      - kind: config
        summary: Put the patch in a file, which needs no quoting.
        commands:
          - kubectl -n {{namespace}} patch <kind> <name> --patch-file patch.json
    examples:
      match:
        - |
          kubectl patch service web -p '{"spec":{"type":"NodePort"}}'
          Error from server (BadRequest): invalid character 's' looking for beginning of object key string
      miss:
        - 'invalid character ''s'' looking for beginning of object key string'
