area: crd
rules:
  - id: crd-scope-immutable
    confidence: high
    title:
      en: this release and the stored CRD disagree on its scope
      zh: 当前版本与已存储的 CRD 的作用域不一致
    match:
      any: ['(?:"%{quoted:crd}" is invalid: \[?)?spec\.scope: invalid value: "(?<scope>(?<namespaced>Namespaced)|\w+)": field is immutable']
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
            If you really need `{{scope}}`, recreate the CRD. Deleting it deletes every object of its kind, so stop the controller first.
            These steps back the objects up, restore them with their status, and stop at the first error. What they own stays, without an owner.
          zh: 如果确实需要 `{{scope}}`，只能重建 CRD。删除 CRD 会删除该类型的全部对象，请先停止控制器。以下步骤会备份对象、连同状态一起恢复，并在第一个错误处停止。它们拥有的对象会保留，但不再有属主。
        commands:
          - |-
            bash -eCo pipefail <<'EOF'
            [[home=$(kubectl get namespace <namespace> -o jsonpath='{.metadata.name}') # for the {{namespaced}} objects||home=]]
            # Back up, and stop if two objects would share a name.
            kubectl create --dry-run=client -f <new-crd-file>
            kubectl get crd {{crd}} -o yaml > crd-backup.yaml
            kubectl get {{crd}} -A -o json > objects-backup.json
            jq --arg home "$home" '.items[].metadata |= (del(.uid, .resourceVersion) | .namespace = $home)' objects-backup.json > objects-new.json
            jq -e '.items | length == (unique_by(.metadata.name) | length)' objects-new.json
            objects() { [ "$(jq '.items | length' objects-new.json)" = 0 ] || kubectl "$@"; }
            # Migrate. Finalizers would block the deletion, and dependents would go with it.
            objects replace -f <(jq 'del(.items[].metadata.finalizers)' objects-backup.json)
            kubectl delete {{crd}} -A --all --cascade=orphan
            kubectl delete crd {{crd}}
            kubectl create -f <new-crd-file>
            kubectl wait --for=condition=Established crd/{{crd}}
            kubectl api-resources > /dev/null || true # or kubectl remembers the old scope
            # Restore.
            objects create -f objects-new.json
            objects replace --subresource=status -f objects-new.json || true # if it has one
            # Verify: this prints nothing.
            content() { jq -S '.items | sort_by(.metadata.name) | map(.metadata |= .name)'; }
            diff <(content < objects-backup.json) <(kubectl get {{crd}} -A -o json | content)
            EOF
    links: [https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/]
    examples:
      match: ['The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable']
      miss: ['The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Required value']
