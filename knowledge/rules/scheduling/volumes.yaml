# Volumes that decide where, or whether, a pod can run.
area: scheduling
rules:
  - id: pod-pvc-unbound
    role: symptom
    title: {en: the pod waits for a PersistentVolumeClaim that is not bound, zh: Pod 在等待尚未绑定的 PersistentVolumeClaim}
    match:
      any:
        - 'unbound (?:immediate )?PersistentVolumeClaims?'
        - 'PersistentVolumeClaim is not bound(?:: "%{quoted:pvc}")?'
        - 'running PreBind plugin "VolumeBinding": binding volumes: (?:timed out|context deadline)'
    near: {lines: 5, unless: ['%{scheduled-after-all}']}
    explains: [pod-unschedulable]
    cause:
      en: >-
        No volume has been provisioned for the claim. Most often the cluster has no default StorageClass, or the class's
        provisioner is not running; the claim's own events say which.
      zh: 还没有为该 PVC 供应卷。最常见的原因是集群没有默认 StorageClass，或对应的 provisioner 没有运行；PVC 自身的事件会说明原因。
    ask:
      - question:
          en: What do `kubectl -n {{namespace}} describe pvc[[ {{pvc}}]]` and `kubectl get storageclass` show?
          zh: '`kubectl -n {{namespace}} describe pvc[[ {{pvc}}]]` 和 `kubectl get storageclass` 的输出是什么？'
    links: [https://kubernetes.io/docs/concepts/storage/persistent-volumes/]
    examples:
      match: ['0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.', 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded']
      miss: ['data-db-0   Bound   pvc-1   8Gi   RWO   standard']

  - id: pod-pvc-never-bound
    refines: pod-pvc-unbound
    role: cause
    general: true
    confidence: medium
    title: {en: nothing has provided a volume for the pod's claim, zh: Pod 的 PVC 一直没有得到卷}
    report:
      any: ['\bpending\b|does not (?:run|start)|n"t (?:run|start)|not (?:running|starting|schedul)|stuck|\(x\d\d+ over']
      unless: ['successfully assigned|successfully provisioned|started container|\bbound +(?:pvc-|\S+ \d+[gmt]i)|status: bound']
    fixes:
      - kind: check
        summary:
          en: Read the claim's events, and see whether the class that it names exists, or one is marked `(default)`.
          zh: 查看 PVC 的事件，并确认它指定的 StorageClass 存在，或已有标记为 `(default)` 的 StorageClass。
        commands:
          - kubectl -n {{namespace}} describe pvc[[ {{pvc}}]]
          - kubectl get storageclass
      - kind: config
        summary:
          en: >-
            Name a class that has a running provisioner, or make it the default. On a cluster without one, install a CSI driver or
            create a PersistentVolume of the claim's size, access mode and class.
          zh: 指定一个 provisioner 正常运行的 StorageClass，或将其设为默认。集群没有 provisioner 时，请安装 CSI 驱动，或手动创建容量、访问模式和 StorageClass 都匹配的 PersistentVolume。
      - use: verify-pod-scheduled
    examples:
      match: ["The pod stays Pending.\n0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims."]
      miss: ["It was Pending at first.\n0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.\ndata-db-0   Bound   pvc-1   8Gi   RWO   standard"]

  - id: scheduling-volume-node-affinity
    confidence: high
    title: the pod's volume is tied to a zone or node where the pod cannot run
    match:
      any:
        - 'volume node affinity conflict'
        - "didn't match PersistentVolume's node affinity"
        - 'had no available volume zone'
        - 'NoVolumeZoneConflict \(\d+\)'
        - '(?:failed to fit|fit failure|FailedScheduling).{0,120}(?:NoVolumeZoneConflict|VolumeNodeAffinityConflict)'
        - 'MountVolume\.NodeAffinity check failed for volume'
    near: {lines: 5, unless: ['%{scheduled-after-all}']}
    explains: [scheduling-too-many-pods]
    cause: >-
      A cloud disk lives in one availability zone and a local volume on one node, as the PersistentVolume's `nodeAffinity` records. The nodes
      there are gone, full, cordoned or excluded by the pod, or its volumes are in different zones.
    fixes:
      - kind: node
        summary: Find the volume's zone or node, and add a node or make room there.
        commands:
          - kubectl get pv -o custom-columns='CLAIM:.spec.claimRef.name,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[*].matchExpressions[*].values'
          - kubectl get nodes -L topology.kubernetes.io/zone
      - kind: config
        summary: 'For new claims, use a StorageClass with `volumeBindingMode: WaitForFirstConsumer`. Existing data moves only by a snapshot or a copy.'
      - use: verify-pod-scheduled
    links: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    examples:
      match:
        - '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had volume node affinity conflict.'
        - "0/2 nodes are available: 2 node(s) didn't match PersistentVolume's node affinity."
        - 'fit failure on node (node-1): NoVolumeZoneConflict'
        - 'MountVolume.NodeAffinity check failed for volume "pvc-1" : no matching NodeSelectorTerms'
      miss: ['volumeBindingMode: WaitForFirstConsumer']

  - id: scheduling-volume-limit
    confidence: high
    title: the eligible nodes have as many volumes attached as they can take
    match:
      any:
        - 'exceed max volume count'
        - 'MaxVolumeCount \(\d+\)'
        - 'are available:.{0,200}\d MaxVolumeCount'
    near: {lines: 5, unless: ['%{scheduled-after-all}']}
    explains: [scheduling-too-many-pods]
    cause: Each machine type can attach only so many disks, and the CSI driver reports that limit to the scheduler. Free CPU and memory make no difference.
    fixes:
      - kind: node
        summary: Add nodes in the volume's zone, or use a machine type that takes more disks. This shows each node's limit.
        commands: ["kubectl get csinodes -o custom-columns='NAME:.metadata.name,LIMIT:.spec.drivers[*].allocatable.count'"]
      - use: verify-pod-scheduled
    links: [https://kubernetes.io/docs/concepts/storage/storage-limits/]
    examples:
      match:
        - '0/2 nodes are available: 2 node(s) exceed max volume count.'
        - '0/3 nodes are available: 3 MaxVolumeCount.'
      miss: ['AttachVolume.Attach succeeded for volume "pvc-1"']

  - id: scheduling-no-matching-volume
    title: no existing PersistentVolume suits the pod's claim, and its class cannot make one there
    match:
      any: ["didn't find available persistent volumes to bind"]
    near: {lines: 5, unless: ['%{scheduled-after-all}']}
    explains: [scheduling-node-selector, claim-awaits-pod]
    cause: >-
      The claim's StorageClass binds when a pod is scheduled, and either has no provisioner, as with local volumes, or excludes these nodes in `allowedTopologies`.
      An existing volume must be Available, not Released, agree in class, size and access mode, and be on a node that the pod may use.
    fixes:
      - kind: config
        summary: Compare the claim with the volumes. Create one for each claim, or use a class with a provisioner.
        commands: ['kubectl -n {{namespace}} get pvc', 'kubectl get pv,storageclass']
      - use: verify-pod-scheduled
    links: [https://kubernetes.io/docs/concepts/storage/storage-classes/]
    examples:
      match: ["0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 node(s) didn't find available persistent volumes to bind."]
      miss: ['data-db-0   Bound   pv-1   8Gi   RWO   local']

  - id: scheduling-storage-capacity
    title: the storage driver reports no room for the volume on any eligible node
    match:
      any: ['node\(s\) did not have enough free storage']
    near: {lines: 5, unless: ['%{scheduled-after-all}']}
    explains: [scheduling-node-selector, claim-awaits-pod]
    cause: The scheduler compares the claim with the CSIStorageCapacity objects that the driver publishes. The pool is too small or, if there are none for this class, the driver is not reporting.
    fixes:
      - kind: config
        summary: Ask for less, or enlarge the pool. If the class is not listed, read the log of the driver's provisioner.
        commands: ['kubectl get csistoragecapacities -A -o custom-columns=CLASS:.storageClassName,FREE:.capacity,WHERE:.nodeTopology.matchLabels']
      - use: verify-pod-scheduled
    links: [https://kubernetes.io/docs/concepts/storage/storage-capacity/]
    examples:
      match: ['0/3 nodes are available: 3 node(s) did not have enough free storage.']
      miss: ['0/3 nodes are available: 3 Insufficient ephemeral-storage.']
