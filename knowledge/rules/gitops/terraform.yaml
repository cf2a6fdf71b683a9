# Terraform's Kubernetes, Helm and kubectl providers.
area: gitops
rules:
  - id: terraform-provider-unconfigured
    confidence: high
    title: Terraform's Kubernetes provider has no cluster address, and fell back to localhost
    match:
      any:
        - '"?http://localhost/(?:apis?|version)\b.{0,250}?dial tcp \S+:80: (?:connect: |connectex: .{0,70})?(?:%{refused})'
        - 'cannot create rest client: no client config'
    report:
      any: ['configmaps/aws-auth|terraform|tofu|\.tf\b|kubernetes_\w+|helm_release|module\.\w+']
    explains: [kubeconfig-empty]
    cause: >-
      The provider's `host` and credentials were empty or unknown when Terraform planned. They usually come from a
      cluster that the same run creates or replaces, or from a data source that `depends_on` defers. The provider does
      not read `~/.kube/config` or `KUBECONFIG` unless told to.
    fixes:
      - kind: config
        summary: Apply the cluster first. For a lasting cure, keep it and what runs on it in separate states.
        commands:
          - terraform apply -target=<cluster-resource-or-module>
      - kind: config
        summary: For a cluster that exists, feed the provider from the cluster resource's outputs, or set `config_path`.
      - kind: verify
        summary: The plan should finish.
        commands:
          - terraform plan
    links: [https://github.com/hashicorp/terraform-provider-kubernetes]
    examples:
      match:
        - "Error: Get \"http://localhost/api/v1/namespaces/shop\": dial tcp 127.0.0.1:80: connect: connection refused\n  with kubernetes_namespace.shop,"
        - "Error: Failed to construct REST client\n  with kubernetes_manifest.widget,\ncannot create REST client: no client config"
        - 'Error: Get "http://localhost/api/v1/namespaces/kube-system/configmaps/aws-auth": dial tcp [::1]:80: connect: connection refused'
      miss: ['Get "http://localhost/api/users": dial tcp 127.0.0.1:80: connect: connection refused']

  - id: terraform-manifest-needs-crd
    confidence: high
    title: >-
      `kubernetes_manifest` needs the CRD to exist at plan time
    match:
      any: ['api did not recognize GroupVersionKind from manifest']
    explains: [crd-kind-unknown, crd-not-installed]
    cause: >-
      The resource asks the cluster for the kind's schema while planning. A CRD that the same run installs is not there
      yet, and `depends_on` cannot change that.
    fixes:
      - kind: config
        summary: Apply whatever installs the CRD first, or keep it in an earlier state.
        commands:
          - terraform apply -target=<resource-that-installs-the-crd>
      - kind: manifest
        summary: >-
          Or create the custom resource through a small chart and `helm_release`, which needs the CRD only at apply
          time.
    links: [https://github.com/hashicorp/terraform-provider-kubernetes]
    examples:
      match: ['Error: API did not recognize GroupVersionKind from manifest (CRD may not be installed)']
      miss: ['kubernetes_manifest.widget: Creation complete after 1s']

  - id: ansible-kubernetes-library-missing
    confidence: high
    title: the Python that runs the Ansible module lacks the Kubernetes client
    match:
      any:
        - 'failed to import the required Python library \((?<library>kubernetes|openshift)\)'
    cause: >-
      The `k8s` modules run on the task's target host, with the interpreter that the message names, which need not be
      the one that Ansible itself is installed in.
    fixes:
      - kind: config
        summary: Install the library for that interpreter, or point `ansible_python_interpreter` at one that has it.
        commands:
          - <interpreter> -m pip install {{library}}
    examples:
      match:
        - 'Failed to import the required Python library (kubernetes) on worker-1''s Python /usr/bin/python3.'
      miss:
        - 'Failed to import the required Python library (boto3) on worker-1''s Python /usr/bin/python3.'
