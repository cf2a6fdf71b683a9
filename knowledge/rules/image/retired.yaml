# Registries and repositories that have moved or closed.
area: image
fragments:
  # Answers that have nothing to do with a move.
  image-other-fault: '%{timed-out}|%{refused}|%{unresolved}|%{unreachable}|x509:|toomanyrequests|too many requests|no match(?:ing manifest| for platform)|no space left|schema 1|prettyjws'
  image-gone: 'not found|manifest unknown|pull access denied|denied:|403 forbidden|401 unauthorized|code = NotFound'
rules:
  - id: bitnami-images-moved
    title:
      en: Bitnami has removed its versioned images from `docker.io/bitnami`
      zh: Bitnami 已从 `docker.io/bitnami` 下架带版本号的镜像
    match:
      any:
        - '(?:image "|resolve reference "|manifest for |pull access denied for )(?:(?:registry-1\.)?docker\.io/)?bitnami/(?<app>[a-z0-9-]+)(?::(?<tag>\w[\w.-]*))?.{0,500}(?:%{image-gone})'
        - '(?:back-off pulling|failed to pull) image "(?:(?:registry-1\.)?docker\.io/)?bitnami/(?<app>[a-z0-9-]+):(?<tag>\d[\w.-]*)'
        - 'docker\.io/bitnami/(?<app>[a-z0-9-]+):(?<tag>\w[\w.-]*):? not found'
    near: {unless: ['%{image-other-fault}']}
    explains: [image-not-found, image-pull-denied]
    cause:
      en: >-
        From 28 August 2025 Bitnami moved its existing tags to `docker.io/bitnamilegacy`, where they get no updates, and kept only a few `latest`
        images free. Charts that name the old repository, often as a dependency, fail on any node that has not cached the image.
      zh: 自 2025 年 8 月 28 日起，Bitnami 把已有标签迁到了不再更新的 `docker.io/bitnamilegacy`，只保留少量 `latest` 镜像免费提供。仍引用旧仓库的 Chart（常为子 Chart）在没有缓存该镜像的节点上都会失败。
    fixes:
      - kind: image-upgrade
        summary:
          en: Move to a release of the chart that no longer uses Bitnami's images, or to another maintained image.
          zh: 升级到不再使用 Bitnami 镜像的 Chart 版本，或改用其他仍在维护的镜像。
      - kind: config
        insecure: true
        summary:
          en: As a stopgap, use the unpatched archive. For a subchart, put its name before `image.repository`; init containers and exporters have their own values.
          zh: 临时办法是使用不再打补丁的归档镜像。子 Chart 需在 `image.repository` 前加上其名称；初始化容器和 exporter 有各自的配置项。
        commands:
          - helm -n {{namespace}} upgrade {{release}} <chart> --version <installed-version> --reuse-values --set image.repository=bitnamilegacy/{{app}} --set global.security.allowInsecureImages=true
      - use: verify-image-pulls
    links: [https://github.com/bitnami/charts/issues/35164]
    examples:
      match:
        - 'Failed to pull image "docker.io/bitnami/redis:7.2.4-debian-12-r9": failed to resolve reference "docker.io/bitnami/redis:7.2.4-debian-12-r9": docker.io/bitnami/redis:7.2.4-debian-12-r9: not found'
        - 'Back-off pulling image "bitnami/kubectl:1.30.2"'
      miss: ['Failed to pull image "docker.io/bitnami/redis:7.2.4": 429 Too Many Requests']

  - id: kubebuilder-images-retired
    confidence: high
    title: the `gcr.io/kubebuilder` registry has been shut down
    match:
      any:
        - '(?:failed to pull image "|resolve reference "|manifest for |back-off pulling image ")gcr\.io/kubebuilder/kube-rbac-proxy(?::(?<tag>v[\d.]+))?(?:.{0,500}(?:%{image-gone}))?'
        - 'gcr\.io/kubebuilder/kube-rbac-proxy:(?<tag>v[\d.]+):? not found'
        - 'gcr\.io/kubebuilder/kube-rbac-proxy(?::(?<tag>v[\d.]+))?.{0,60}?(?:is not available|is unavailable|is gone|is no longer available|does not exist|no longer exists|can(?:not|"t) be (?:pulled|found))'
    near: {unless: ['%{image-other-fault}']}
    explains: [image-not-found, image-pull-denied]
    cause: >-
      Operators scaffolded before Kubebuilder 3.15 run a `kube-rbac-proxy` sidecar from `gcr.io/kubebuilder`, and those images no longer exist.
      The sidecar only guards the metrics endpoint, but the pod cannot become ready without it.
    fixes:
      - kind: image-upgrade
        summary: Upgrade to a release of the operator without the sidecar, or take it from its author's registry, in the chart's values too.
        commands:
          - kubectl -n {{namespace}} set image {{workload}} kube-rbac-proxy=quay.io/brancz/kube-rbac-proxy:{{tag}}
      - use: verify-image-pulls
    links: [https://github.com/kubernetes-sigs/kubebuilder/discussions/3907]
    examples:
      match:
        - 'Failed to pull image "gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1": rpc error: code = NotFound desc = failed to pull and unpack image "gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1": not found'
        - 'The image gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1 is no longer available'
      miss: ['image: gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1']

  - id: k8s-gcr-io-frozen
    title: the image is sought in Kubernetes' old registry, which `registry.k8s.io` has replaced
    match:
      any:
        - '(?:image "?|resolve reference "|manifest for )(?:k8s\.gcr\.io|gcr\.io/google[_-]containers)/(?<repository>[\w./:-]*\w).{0,500}(?:%{image-gone})'
    near: {lines: 2, unless: ['%{image-other-fault}']}
    explains: [image-not-found, image-pull-denied]
    cause: >-
      `k8s.gcr.io` and its older name `gcr.io/google_containers` were frozen in April 2023, and later releases went only to `registry.k8s.io`.
      A manifest, mirror rule or `imageRepository` still has the old host. If the new one lacks the image too, its path or tag is wrong.
    fixes:
      - kind: manifest
        summary: Check that the image is in the new registry, then change the host wherever it is set.
        commands:
          - skopeo inspect --raw docker://registry.k8s.io/{{repository}}
      - use: verify-image-pulls
    links: [https://github.com/kubernetes/registry.k8s.io]
    examples:
      match: ['Failed to pull image "k8s.gcr.io/kube-proxy:v1.28.2": Error response from daemon: manifest for k8s.gcr.io/kube-proxy:v1.28.2 not found: manifest unknown']
      miss: ['Successfully pulled image "k8s.gcr.io/pause:3.6"']
