area: gitops
rules:
  - id: argocd-version-skew
    title: Argo CD's components or its CLI are of different versions
    match:
      any:
        - 'code = unimplemented desc = unknown (?:method|service) \S+'
    report:
      any: ['argo-?cd|argo cd|RepoServerService']
    cause: >-
      The caller uses a gRPC method that the other side does not have. Either the CLI is newer than the server, or an
      upgrade left one component, often `argocd-repo-server`, on an older image.
    fixes:
      - kind: check
        summary: Compare the versions and images.
        commands:
          - argocd version
          - kubectl -n <argocd-namespace> get deployments,statefulsets -o wide
      - kind: image-upgrade
        summary: Run the same release everywhere, and remove any pinned image tag.
    examples:
      match:
        - 'rpc error: code = Unimplemented desc = unknown method GetWidgets for service repository.RepoServerService'
      miss:
        - 'rpc error: code = Unimplemented desc = unknown method GetWidgets for service shop.Widgets'

  - id: argocd-cli-not-logged-in
    confidence: high
    title: the Argo CD CLI has no server to talk to
    match:
      any:
        - 'argo ?cd server address unspecified'
    cause: The CLI keeps its own contexts, apart from the kubeconfig, and this user has none.
    fixes:
      - kind: config
        summary: Log in first, or pass `--core` to work through the Kubernetes API.
        commands:
          - argocd login <server>
    links: [https://argo-cd.readthedocs.io/en/stable/getting_started/]
    examples:
      match:
        - 'FATA[0000] Argo CD server address unspecified'
      miss:
        - 'Argo CD server address: argocd.example.com'

  - id: argocd-cli-grpc-blocked
    title: the CLI's gRPC calls do not reach the Argo CD server
    match:
      any:
        - 'transport: received (?:the )?unexpected content-type'
        - 'FATA\[\d+\] rpc error: code = unavailable desc = transport is closing'
        - 'gRPC connection not ready: context deadline exceeded'
    report:
      any: ['argocd (?:login|app|cluster|repo|account)\b']
    cause: >-
      The CLI speaks gRPC over HTTP/2. An ingress or load balancer in between does not pass that on, or the address
      belongs to something other than `argocd-server`.
    fixes:
      - kind: config
        summary: Check the address, and use gRPC-Web, which works over HTTP/1.1.
        commands:
          - argocd login <server> --grpc-web
    links: [https://argo-cd.readthedocs.io/en/stable/faq/]
    examples:
      match:
        - "argocd login argocd.example.com\nFATA[0000] rpc error: code = Internal desc = transport: received the unexpected content-type \"text/html\""
      miss:
        - 'rpc error: code = Internal desc = transport: received the unexpected content-type "text/html"'

  - id: argocd-cluster-unknown
    title: the Application's destination cluster is not registered in Argo CD
    match:
      any:
        - 'there are no clusters with this name: \S+'
        - 'cluster "https://[^"]*" has not been configured'
    cause: >-
      `spec.destination` must match the name or URL of a registered cluster exactly. The cluster that Argo CD runs in is
      `in-cluster`, at `https://kubernetes.default.svc`.
    fixes:
      - kind: config
        summary: Use a name from this list, or register the cluster with `argocd cluster add`.
        commands:
          - argocd cluster list
    links: [https://argo-cd.readthedocs.io/en/stable/operator-manual/declarative-setup/]
    examples:
      match:
        - 'unable to find destination server: there are no clusters with this name: staging'
      miss:
        - 'There are no clusters yet.'

  - id: argo-workflows-docker-executor
    title: Argo Workflows uses its Docker executor on a node that does not run Docker
    match:
      any:
        - 'failed to save outputs: .{0,200}?(?:error response from daemon: no such container|cannot connect to the docker daemon.{0,100})'
    explains: [docker-daemon-unreachable]
    cause: >-
      The `docker` executor collects outputs through the node's Docker socket. With containerd or CRI-O there is no
      daemon there, or one that does not know the pod's containers.
    fixes:
      - kind: config
        summary: >-
          Set `containerRuntimeExecutor: emissary` in the workflow controller's ConfigMap, or move to Argo Workflows 3.4
          or later, which has no other executor.
    links: [https://argo-workflows.readthedocs.io/en/latest/workflow-executors/]
    examples:
      match:
        - 'failed to save outputs: Error response from daemon: No such container: 1a2b3c'
      miss:
        - 'failed to save outputs: timed out waiting for the condition'
