# The resource metrics API and its server.
area: metrics
fragments:
  kubelet-scrape: 'failed to scrape node|unable to fully (?:scrape|collect) metrics|unable to fetch metrics from (?:kubelet|node)'
fixes:
  verify-resource-metrics:
    kind: verify
    summary: {en: After a minute this should list every node., zh: 约一分钟后，这条命令应列出所有节点。}
    commands: [kubectl top nodes]
rules:
  - id: metrics-server-kubelet-certificate
    confidence: high
    title: {en: metrics-server cannot verify the kubelets' certificates, zh: metrics-server 无法校验 kubelet 的证书}
    match:
      any:
        - '(?:%{kubelet-scrape}|:10250/(?:metrics/resource|stats/summary)).{0,400}x509: (?:cannot validate certificate for \S+ because it doesn''t contain any IP SANs|%{untrusted}|certificate is valid for)'
    explains: [metrics-api-unavailable, metrics-server-no-metrics, tls-no-ip-san, tls-unknown-authority, tls-name-mismatch]
    cause:
      en: >-
        By default, as with kubeadm and kind, each kubelet signs its own serving certificate and puts no IP address in it. metrics-server expects one from the cluster's CA, so it
        scrapes nothing and never becomes Ready.
      zh: 默认情况下（如 kubeadm、kind），kubelet 的服务端证书是自签名的，且不含 IP 地址。metrics-server 要求证书由集群 CA 签发，因此采集不到数据，始终无法就绪。
    fixes:
      - kind: node
        summary:
          en: 'Set `serverTLSBootstrap: true` in each kubelet''s configuration, restart it and approve its request.'
          zh: '在每个 kubelet 的配置中设置 `serverTLSBootstrap: true`，重启后批准它的证书请求。'
        commands: [kubectl get csr, 'kubectl certificate approve <csr>']
      - kind: config
        insecure: true
        summary: {en: 'On a test cluster, skip the check instead.', zh: 测试集群可以改为跳过校验。}
        commands: ['kubectl -n kube-system patch deployment metrics-server --type=json -p ''[{"op":"add","path":"/spec/template/spec/containers/0/args/-","value":"--kubelet-insecure-tls"}]''']
      - use: verify-resource-metrics
    links: [https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md]
    examples:
      match: ['"Failed to scrape node" err="Get \"https://192.0.2.21:10250/metrics/resource\": tls: failed to verify certificate: x509: cannot validate certificate for 192.0.2.21 because it doesn''t contain any IP SANs" node="worker-1"']
      miss: ['"Failed to scrape node" err="request failed, status: \"403 Forbidden\"" node="worker-1"']

  - id: metrics-server-kubelet-unreachable
    title: metrics-server cannot reach a kubelet
    match:
      any: ['(?:%{kubelet-scrape}).{0,400}(?:%{timed-out}|%{refused}|%{unreachable}|%{unresolved})']
    explains: [metrics-api-unavailable, metrics-server-no-metrics]
    cause: >-
      It scrapes each node directly on port 10250. A firewall or security group blocks that from the pod network, or it dials a host name that cluster DNS
      cannot resolve. Errors for a node that is just joining or leaving are normal.
    fixes:
      - kind: network
        summary: Allow TCP 10250 from pods and nodes to every node, and run metrics-server with `--kubelet-preferred-address-types=InternalIP`.
        commands: [kubectl get nodes -o wide]
      - use: verify-resource-metrics
    links: [https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md]
    examples:
      match:
        - '"Failed to scrape node" err="Get \"https://192.0.2.21:10250/metrics/resource\": context deadline exceeded" node="worker-1"'
        - 'unable to fully collect metrics: unable to fetch metrics from Kubelet worker-1 (worker-1): Get https://worker-1:10250/stats/summary/: dial tcp: lookup worker-1 on 10.96.0.10:53: no such host'
      miss: ['"Scraping node" node="worker-1"']

  - id: metrics-server-no-metrics
    role: symptom
    title: metrics-server has not scraped any node
    match:
      any: ['err="no metrics to serve"', 'error: metrics not available yet']
    explains: [readiness-probe-failed]
    cause: It needs two successful scrapes before it can answer, so this is normal in its first minute. After that, it is failing to reach or to verify the kubelets.
    ask:
      - question: Which "Failed to scrape node" errors does `kubectl -n kube-system logs deployment/metrics-server` show?
    links: [https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md]
    examples:
      match: ['metrics-server pod: "Failed probe" probe="metric-storage-ready" err="no metrics to serve"']
      miss: ['metrics-server pod: Serving securely on [::]:10250']

  - id: metrics-api-unavailable
    title: metrics-server is not installed, or the API server cannot reach it
    match:
      any:
        - 'metrics API not available'
        - '(?:could not find the requested resource|currently unable to handle the request) \(get (?:pods|nodes)\.metrics\.k8s\.io'
        - 'could not find the requested resource \(get services https?:heapster:'
    explains: [hpa-metrics-missing]
    cause: >-
      `kubectl top` and CPU or memory autoscaling read `metrics.k8s.io`, which an add-on serves and many clusters lack. If it is installed, its pod is not Ready, usually because it
      cannot verify the kubelets' certificates, or a firewall keeps the control plane from the pod's port.
    fixes:
      - kind: check
        summary: NotFound means that it needs installing. `MissingEndpoints` means that the pod is not Ready, and its log says why. For `FailedDiscoveryCheck`, open its port to the control plane or run it with `hostNetwork`.
        commands: [kubectl get apiservice v1beta1.metrics.k8s.io, kubectl -n kube-system logs deployment/metrics-server]
      - use: verify-resource-metrics
    links: [https://kubernetes.io/docs/tasks/debug/debug-cluster/resource-metrics-pipeline/]
    examples:
      match:
        - 'error: Metrics API not available'
        - 'unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)'
      miss: ['v1beta1.metrics.k8s.io   kube-system/metrics-server   True   4d']
