# Storage that runs in the cluster: Longhorn, iSCSI and Ceph.
area: storage
rules:
  - id: iscsi-initiator-missing
    title: the node has no working iSCSI initiator
    match:
      any:
        - 'make sure you have iscsiadm/open-iscsi installed'
        - 'iscsiadm"?: (?:no such file or directory|(?:command )?not found|executable file not found)'
        - 'iscsiadm: (?:can ?not|could not) (?:connect to iSCSI daemon|make a connection to the iSCSI daemon)'
        - 'iscsid is not running'
    report: {any: ['%{cluster-volume}']}
    explains: [volume-mount-failed, pod-crash-loop]
    cause: Longhorn, OpenEBS and other iSCSI drivers attach volumes by running the node's own `iscsiadm`, which needs the `iscsid` daemon. Minimal and container-based node images have neither.
    fixes:
      - kind: node
        summary: Install and start it on every node. On RHEL the package is `iscsi-initiator-utils`; on Talos it is the `iscsi-tools` extension.
        commands: [sudo apt-get install open-iscsi, sudo systemctl enable --now iscsid]
      - use: verify-pod-starts
    links: [https://github.com/longhorn/longhorn]
    examples:
      match: ['level=error msg="Failed environment check, please make sure you have iscsiadm/open-iscsi installed on the host" app=longhorn-manager']
      miss: ['kubelet: iscsiadm: No active sessions.']

  - id: multipath-holds-device
    title: multipathd on the node has claimed the Longhorn device
    match:
      any: ['already mounted or mount point busy', 'is apparently in use by the system; will not make a filesystem']
    report: {any: [longhorn]}
    explains: [volume-mount-failed]
    cause: Longhorn's volumes appear as iSCSI disks, and `multipathd` opens every such disk that is not on its blacklist. The device is then busy, so it can be neither formatted nor mounted.
    fixes:
      - kind: node
        summary: >-
          If `multipath -ll` lists the disk, add `devnode "^sd[a-z0-9]+"` to the `blacklist` section of `/etc/multipath.conf` on each node and restart
          the daemon. Use a narrower entry on nodes that have real multipath disks.
        commands: [sudo multipath -ll, sudo systemctl restart multipathd]
      - use: verify-pod-starts
    links: [https://longhorn.io/kb/troubleshooting-volume-with-multipath/]
    examples:
      match: ['mount: /var/lib/kubelet/pods/1/mount: /dev/longhorn/pvc-1 already mounted or mount point busy.']
      miss: ['mount: /mnt: /dev/sdb1 already mounted or mount point busy.']

  - id: longhorn-replica-unschedulable
    title: Longhorn has no disk on which to place the volume's replicas
    match:
      any:
        - ReplicaSchedulingFailure
        - 'replica scheduling failed'
        - 'no available disk (?:for replica|candidates)'
        - 'precheck new replica failed'
    report: {any: ['longhorn|harvester|\bpvc-']}
    explains: [volume-mount-failed, volume-provisioning-failed]
    cause: >-
      Each replica, three by default, needs a different schedulable node with a disk that has room for the volume's full size after reserved space.
      There are too few nodes, their disks are promised to other volumes, or disk and node tags rule them out.
    fixes:
      - kind: config
        summary: Compare each disk's scheduled and available storage. Add disks or nodes, ask for a smaller volume, or on a small cluster lower `numberOfReplicas`, which also lowers redundancy.
        commands: [kubectl -n longhorn-system describe nodes.longhorn.io]
      - kind: verify
        summary: The volume must become healthy.
        commands: [kubectl -n longhorn-system get volumes.longhorn.io]
    links: [https://github.com/longhorn/longhorn]
    examples:
      match: ['Longhorn volume condition: Scheduled False, reason: ReplicaSchedulingFailure']
      miss: ['Longhorn replica scheduling is described in the settings reference.']

  - id: ceph-csi-operation-stuck
    title: an earlier Ceph operation on the volume is hanging
    match:
      any: ['an operation with the given volume ID \S+ already exists']
    report: {any: ['ceph|\brook\b|\brbd\b']}
    explains: [volume-mount-failed, volume-provisioning-failed, provisioner-not-running]
    cause: >-
      The driver allows one operation per volume, and the first never returned, so this message only marks the retries. Usually the CSI pod
      cannot reach the monitors (TCP 3300 and 6789) or OSDs, or Ceph has no active placement groups to write to.
    fixes:
      - kind: check
        summary: Check Ceph's health, then the path from the CSI pods to the monitors and OSDs. Once both are sound, restart the CSI provisioner or node plugin pod to clear the stuck call.
        commands: ['kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph status']
      - use: verify-pod-starts
    links: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/]
    examples:
      match: ['failed to provision volume with StorageClass "rook-ceph-block": rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1 already exists']
      miss: ['rook: pool "replicapool" already exists']

  - id: ceph-rbd-kernel-support
    confidence: high
    title: the node's kernel cannot map the RBD image
    match:
      any: ['module rbd not found', 'failed to load rbd kernel module', 'RBD image feature set mismatch']
    report: {any: ['%{cluster-volume}']}
    explains: [volume-mount-failed, pod-crash-loop]
    cause: RBD volumes are mapped by the kernel's `rbd` module. This node lacks the module, or has one too old for the image's features, such as `object-map`, `fast-diff` and `deep-flatten`.
    fixes:
      - kind: node
        summary: Load the module on each node. If that fails, install the distribution's extra kernel modules, or a kernel that has it.
        commands: [sudo modprobe rbd]
      - kind: config
        summary: 'For a feature mismatch, upgrade the kernel, or create volumes from a StorageClass with `imageFeatures: layering`.'
      - use: verify-pod-starts
    links: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    examples:
      match: ['MountVolume.MountDevice failed for volume "pvc-1" : modprobe: FATAL: Module rbd not found in directory /lib/modules/6.1.0']
      miss: ['kubelet: rbd: loaded (major 252)']

  - id: rook-no-usable-disks
    title: Rook found no empty disk for an OSD
    match:
      any: ['skipping OSD configuration as no devices matched', 'OSD count 0 < osd_pool_default_size']
    explains: [volume-provisioning-failed, ceph-csi-operation-stuck, provisioner-not-running]
    cause: Rook takes only raw devices that its storage selection matches. It skips any that hold a filesystem or the remains of an earlier Ceph cluster, and without OSDs no volume can be made.
    fixes:
      - kind: check
        summary: The prepare jobs say why each device was skipped.
        commands: ['kubectl -n rook-ceph logs -l app=rook-ceph-osd-prepare --tail=-1 | grep -i skipping']
      - kind: node
        destructive: true
        summary: Attach an empty disk, or wipe one whose contents you no longer need as Rook's cleanup guide describes. Then restart the operator.
      - kind: verify
        summary: OSD pods must appear.
        commands: [kubectl -n rook-ceph get pods -l app=rook-ceph-osd]
    links: [https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/]
    examples:
      match: ['W | cephosd: skipping OSD configuration as no devices matched the storage settings for this node "node-1"']
      miss: ['I | cephosd: device "sdb" is available.']

  - id: longhorn-volume-not-ready
    general: true
    title: the Longhorn volume has no usable replica, or is still busy
    match:
      any:
        - 'volume %{name:volume} is not ready for workloads'
    near: {lines: 4, unless: ['attachvolume\.attach succeeded']}
    explains: [volume-mount-failed]
    cause: >-
      Longhorn does not attach a volume whose replicas cannot be scheduled or have all failed, or that is still being
      restored or detached. On a new volume, the usual reason is too little schedulable disk space.
    fixes:
      - kind: check
        summary: >-
          Read the volume's robustness and `Scheduled` condition. Add space or lower the replica count if it is
          unschedulable; salvage or restore it if it is faulted.
        commands:
          - kubectl -n longhorn-system describe volumes.longhorn.io {{volume}}
      - use: verify-pod-starts
    examples:
      match:
        - 'AttachVolume.Attach failed for volume "pvc-1a2b" : rpc error: code = Aborted desc = volume pvc-1a2b is not ready for workloads'
      miss:
        - 'the cluster is not ready for workloads'

  - id: cephfs-unreachable
    title: the node cannot reach CephFS's monitors or metadata server
    match:
      any:
        - 'no mds server is up or the cluster is laggy'
    report: {any: ['%{cluster-volume}']}
    explains: [volume-mount-failed, ceph-csi-operation-stuck]
    cause: >-
      The kernel client prints this for any mount that gets no answer. Either no MDS is active, or the node cannot reach
      the Ceph daemons, or it speaks only messenger v1 to a cluster that requires v2.
    fixes:
      - kind: check
        summary: >-
          Check that an MDS is active, then TCP 3300, 6789 and 6800-7300 from the node. Its `dmesg` has the client's
          reason.
        commands:
          - kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph status
      - use: verify-pod-starts
    examples:
      match:
        - 'MountVolume.MountDevice failed for volume "data" : mount error: no mds server is up or the cluster is laggy'
      miss:
        - 'mount error: no mds server is up or the cluster is laggy'
