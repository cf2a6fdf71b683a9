project:
  name: karmada
  repos: [karmada-io/karmada]
  aliases: [karmadactl, kubectl-karmada]
  images: [karmada-operator]
  detect: ['\.karmada\.io\b', 'karmada-(?:operator|apiserver|etcd)']
  values:
    project_namespace: karmada-system
    project_workload: deployment/karmada-operator
    project_container: karmada-operator
    project_image: docker.io/karmada/karmada-operator
rules:
  - id: karmada-operator-drops-clusterip
    refines: service-clusterip-unset
    match:
      any: ['unable to update service']
    title:
      en: the Karmada operator updates a Service without its cluster IP
      zh: Karmada Operator 更新 Service 时没有带上 cluster IP
    cause:
      en: >-
        Before 1.9.0 the operator replaces an existing Service[[, here `{{service}}`,]] without the address that it was given, which older
        Kubernetes releases refuse. The Service is intact, but the install stops there on every retry. Do not delete the
        Karmada object or its etcd pod: etcd uses an emptyDir by default, so its data would go too.
      zh: >-
        1.9.0 之前的 Operator 在覆盖已有的 Service[[（这里是 `{{service}}`）]]时不带已分配的地址，较旧的 Kubernetes 会拒绝。Service 本身完好，但每次重试都会停在这一步。请不要删除
        Karmada 对象或它的 etcd Pod：etcd 默认使用 emptyDir，数据会随之丢失。
    drop_fixes: [manifest]
    fixes:
      - kind: image-upgrade
        fixed_in: 1.9.0
        summary:
          en: Upgrade the operator to the final 1.9.0 or later; early 1.9 previews lack the fix.
          zh: 将 Operator 升级到 1.9.0 正式版或更高版本；早期的 1.9 预览版没有这个修复。
        commands:
          - kubectl -n {{project_namespace}} set image {{project_workload}} {{project_container}}={{project_image}}:v[[{{claimed_version}}||1.9.0]]
    links: [https://github.com/karmada-io/karmada/pull/4649]
    examples:
      match: ['err when creating etcd client service, err: unable to update Service: Service "a-etcd-client" is invalid: spec.clusterIPs[0]: Invalid value: []string(nil): primary clusterIP can not be unset']
      miss: ['Error: UPGRADE FAILED: Service "web" is invalid: spec.clusterIP: Invalid value: "": field is immutable']

  - id: karmada-apiserver-probe-failed
    refines: liveness-probe-failed
    match:
      any: [':5443/livez']
    title:
      en: the Karmada API server does not answer its probes
      zh: Karmada API 服务器没有响应探针
    cause:
      en: It is most likely still waiting for its etcd (DNS, network or a slow disk), or short of CPU. Its own log and etcd's tell which.
      zh: 它很可能仍在等待自己的 etcd（DNS、网络或磁盘过慢），或者 CPU 不足。它和 etcd 的日志可以说明是哪一种。
    drop_fixes: [check]
    ask:
      - unless: ['--previous']
        question:
          en: For the probe failures, what does `kubectl -n {{namespace}} logs {{pod}} --previous` print, and what are the etcd pod's state and log?
          zh: 关于探针失败：`kubectl -n {{namespace}} logs {{pod}} --previous` 的输出是什么？etcd Pod 的状态和日志如何？
    examples:
      match: ['Liveness probe failed: Get "https://10.1.0.7:5443/livez": net/http: TLS handshake timeout']
      miss: ['Liveness probe failed: Get "http://10.1.0.7:10351/healthz": EOF']
