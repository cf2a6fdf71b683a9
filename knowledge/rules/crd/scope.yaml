area: crd
rules:
  - id: crd-scope-immutable
    confidence: high
    title:
      en: this release and the stored CRD disagree on its scope
      zh: 当前版本与已存储的 CRD 的作用域不一致
    match:
      any: ['(?:"%{quoted:crd}" is invalid: \[?)?spec\.scope: invalid value: "(?<scope>\w+)": field is immutable']
    explains: [pod-crash-loop]
    cause:
      en: >-
        Something tries to set the scope of [[`{{crd}}`||a CRD]] to `{{scope}}`, and a CRD's scope cannot change. The image
        or chart that applies it is therefore older or newer than the one that created it.
      zh: 有组件试图把 [[`{{crd}}`||某个 CRD]] 的作用域改为 `{{scope}}`，而 CRD 的作用域不可更改。执行这次应用的镜像或 Chart 比创建它的那个更旧或更新。
    fixes:
      - kind: image-upgrade
        summary:
          en: If you did not mean to change release, pin the image or chart that created the CRD. A floating tag such as `latest` may be resolving to another build.
          zh: 如果并非有意更换版本，请固定使用创建该 CRD 的镜像或 Chart。`latest` 之类的浮动标签可能指向了别的构建。
        commands:
          - '[[kubectl -n {{namespace}} set image {{workload}} {{container}}={{image_name}}:<tag>]]'
      - kind: crd-migration
        destructive: true
        summary:
          en: >-
            If you really need `{{scope}}`, recreate the CRD. Deleting it deletes every object of its kind, so stop the controller and back
            them up first. Before you restore them, add or remove `metadata.namespace` in the backup to suit the new scope.
          zh: 如果确实需要 `{{scope}}`，只能重建 CRD。删除 CRD 会删除该类型的全部对象，请先停止控制器并备份。恢复之前，按新的作用域在备份中增删 `metadata.namespace`。
        commands:
          - kubectl get crd {{crd}} -o yaml > crd-backup.yaml
          - kubectl get {{crd}} -A -o yaml > objects-backup.yaml
          - kubectl delete crd {{crd}}
          - kubectl create -f <new-crd-file>
          - kubectl wait --for=condition=Established crd/{{crd}}
          - kubectl create -f objects-backup.yaml
          - kubectl get {{crd}} -A
    links: [https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/]
    examples:
      match: ['The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable']
      miss: ['The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Required value']
