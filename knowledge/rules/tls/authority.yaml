area: tls
rules:
  - id: tls-ca-replaced
    general: true
    confidence: high
    title:
      en: the client trusts an old CA with the same name as the current one
      zh: 客户端信任的是一个与现有 CA 同名的旧 CA
    match:
      any: ['%{untrusted} \(possibly because of "(?:crypto/rsa: verification error|x509: \w+ verification failure)"(?: while trying to verify candidate authority certificate "%{quoted:ca}")?']
    explains: [pod-crash-loop]
    cause:
      en: >-
        The client has a CA[[ called `{{ca}}`]] with the right name but a different key from the one that signed the server's
        certificate. That is usually a stale kubeconfig or CA file, left over from before the cluster or its certificates were recreated.
      zh: 客户端持有的 CA[[ `{{ca}}`]] 名称正确，但密钥与签发服务端证书的那个不同。通常是集群或证书重建之前遗留下来的 kubeconfig 或 CA 文件。
    fixes:
      - kind: config
        summary:
          en: Replace the client's kubeconfig or CA file with the current one, and keep TLS verification on. On a kubeadm control plane, for kubectl, that is this.
          zh: 用当前的 kubeconfig 或 CA 文件替换客户端的旧文件，不要关闭 TLS 校验。在 kubeadm 控制平面节点上，kubectl 可这样处理。
        commands:
          - sudo install --backup=numbered -o "$(id -u)" -m 600 /etc/kubernetes/admin.conf ~/.kube/config
      - kind: verify
        summary:
          en: The client's CA and the cluster's must have the same fingerprint.
          zh: 客户端的 CA 与集群的 CA 指纹必须一致。
        commands:
          - openssl x509 -noout -fingerprint -sha256 -in <ca-file>
    links: [https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/#tls-certificate-errors]
    examples:
      match: ['Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")']
      miss: ['Get "https://example.com/": x509: certificate signed by unknown authority']
