area: backup
rules:
  - id: velero-location-unavailable
    general: true
    title: Velero cannot use the bucket of its backup storage location
    match:
      any:
        - 'backup ?storage ?location (?:"?%{name:location}"? |"%{quoted}" )?is (?:currently )?(?:in )?(?:unavailable|invalid)'
        - 'backup store contains (?:\d+ )?invalid top-level directories'
        - 'error (?:listing backups in|getting) backup store'
    cause: >-
      Velero lists the bucket regularly, and refuses backups while that fails. The usual reasons are wrong credentials, bucket or `region`, a missing `s3Url` or
      `s3ForcePathStyle` for S3-compatible storage, or foreign directories in a bucket used without a `prefix`.
    fixes:
      - kind: config
        summary: The location's `status.message` has the store's own answer. Correct that setting or the credentials' Secret.
        commands: ['kubectl -n velero get backupstoragelocations -o yaml']
      - kind: verify
        summary: The location must become Available.
        commands: [velero backup-location get]
    links: [https://velero.io/docs/main/troubleshooting/]
    examples:
      match:
        - 'level=error msg="Current BackupStorageLocations available/unavailable/unknown: 0/1/0, BackupStorageLocation \"default\" is unavailable: rpc error: code = Unknown desc = NoSuchBucket"'
        - 'level=error msg="Error listing backups in backup store" backupLocation=default'
      miss: ['level=info msg="BackupStorageLocations is valid, marking as available"']

  - id: velero-s3-checksum
    title: the S3-compatible store rejects the checksums that Velero's AWS plugin sends
    match:
      any: [XAmzContentSHA256Mismatch, 'x-amz-(?:sdk-)?checksum-\w+.{0,60}(?:not implemented|not supported|unsupported)', 'unsupported header "x-amz-(?:sdk-)?checksum']
    report: {any: ['velero|\boadp\b']}
    explains: [velero-location-unavailable]
    cause: Since it moved to version 2 of the AWS SDK, the plugin adds a CRC32 checksum to each upload. Many other S3 implementations do not accept it, so the location looks healthy while every backup fails at the end.
    fixes:
      - kind: config
        summary: Turn the checksum off for the location. If that is not enough, see the plugin's notes on compatible stores and versions.
        commands:
          - kubectl -n velero patch backupstoragelocation <location> --type merge -p '{"spec":{"config":{"checksumAlgorithm":""}}}'
      - kind: verify
        summary: A new backup must complete.
        commands: [velero backup get]
    links: [https://github.com/vmware-tanzu/velero-plugin-for-aws]
    examples:
      match: ['error putting object backups/b1/velero-backup.json: operation error S3: PutObject, api error XAmzContentSHA256Mismatch: UnknownError']
      miss: ['aws s3 cp: XAmzContentSHA256Mismatch']

  - id: velero-node-agent-missing
    confidence: high
    title: Velero's node agent is not running on the pod's node
    match:
      any: ['daemonset pod not found in running state in node(?: %{name:node})?', 'node-agent pod is not running in node(?: %{name:node})?']
    cause: File system backups and data movement are done by the `node-agent` DaemonSet, on the node that has the volume. It is not installed by default, and it stays off tainted nodes unless it tolerates them.
    fixes:
      - kind: config
        summary: Install it with `--use-node-agent` (`deployNodeAgent=true` in the chart), and give it tolerations for every node with volumes to back up.
      - kind: verify
        summary: 'It must have a running pod on [[`{{node}}`||each such node]]. Then back up again, since the failed backup lacks that data.'
        commands: [kubectl -n velero get pods -l name=node-agent -o wide]
    links: [https://velero.io/docs/main/file-system-backup/]
    examples:
      match: ['level=error msg="Error backing up item" error="daemonset pod not found in running state in node node-2"']
      miss: ['DaemonSet/node-agent: created']

  - id: velero-plugin-missing
    confidence: high
    title: Velero has no plugin for the location's provider
    match:
      any:
        - 'unable to locate (?:ObjectStore|VolumeSnapshotter) plugin named'
    explains: [velero-location-unavailable, pod-crash-loop]
    cause: >-
      Provider plugins are separate images that run as init containers of the Velero pod. None of them supplies this
      name, or the location's `provider` is misspelt; S3-compatible stores use `aws`.
    fixes:
      - kind: config
        summary: Add the plugin in a version that suits this Velero, under `initContainers` if you use the chart.
        commands:
          - velero plugin add <plugin-image>
      - kind: verify
        summary: It must be listed.
        commands:
          - velero plugin get
    links: [https://velero.io/docs/main/supported-providers/]
    examples:
      match:
        - 'unable to locate ObjectStore plugin named velero.io/aws'
      miss:
        - 'registering plugin velero.io/aws'

  - id: velero-restarted-midway
    general: true
    title: Velero restarted during the backup or restore, often for lack of memory
    match:
      any:
        - 'with status "InProgress" during the server starting'
    cause: >-
      Velero cannot resume an operation, so at start it fails any that was in progress. Usually the pod was OOMKilled
      while handling many objects or files; otherwise it was evicted or redeployed.
    fixes:
      - kind: check
        summary: >-
          See why it stopped. If it was OOMKilled, raise its memory limit or split the backup by namespace, then run it
          again.
        commands:
          - kubectl -n velero describe pods
    links: [https://velero.io/docs/main/troubleshooting/]
    examples:
      match:
        - 'found a backup with status "InProgress" during the server starting, mark it as "Failed"'
      miss:
        - 'Phase: InProgress'

  - id: velero-repository-gone
    general: true
    title: the backup repository that Velero has on record is not in the bucket
    match:
      any:
        - 'is there a repository at the following location'
        - 'repository not initialized in the provided storage'
    report: {any: ['velero|\boadp\b']}
    cause: >-
      Velero initialises a Restic or Kopia repository once for each namespace, and records it in a BackupRepository. The
      bucket has been emptied or changed since, or the credentials cannot read it.
    fixes:
      - kind: config
        summary: >-
          Check the bucket, prefix and credentials. If they are right, delete the stale record; the next backup makes a
          new repository.
        commands:
          - kubectl -n velero delete backuprepository <name>
    links: [https://velero.io/docs/main/file-system-backup/]
    examples:
      match:
        - 'velero: error to connect to backup repo: repository not initialized in the provided storage'
      miss:
        - 'restic: Is there a repository at the following location?'

  - id: velero-signature-mismatch
    title: the object store rejects the signature of Velero's requests
    match:
      any:
        - 'SignatureDoesNotMatch'
        - 'the request signature we calculated does not match'
    report:
      any: ['velero|\boadp\b']
    explains: [velero-location-unavailable]
    cause: >-
      The secret key is wrong or has stray characters, or the store sees another host or path than was signed, as behind
      a proxy. If only `backup logs` and `describe` fail, it is the signed download URL that the store does not accept.
    fixes:
      - kind: config
        summary: >-
          Recreate the credentials' Secret, and check that `s3Url` and `publicUrl` reach the store with the `Host`
          header unchanged. The store must support signature version 4.
    links: [https://velero.io/docs/main/troubleshooting/]
    examples:
      match:
        - 'velero: rpc error: code = Unknown desc = SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided.'
      miss:
        - 'SignatureDoesNotMatch: check your key and signing method'

  - id: velero-location-missing
    title: the backup storage location that Velero is told to use does not exist
    match:
      any:
        - 'backupstoragelocations?\.velero\.io "%{quoted:location}" not found'
        - 'no backup storage locations found'
    cause: >-
      A backup that names no location goes to the default one. None was created, it has another name, or it is in
      another namespace than Velero.
    fixes:
      - kind: config
        summary: List the locations and mark one as the default, or pass `--storage-location`.
        commands:
          - velero backup-location get
          - velero backup-location set <name> --default
    links: [https://velero.io/docs/main/locations/]
    examples:
      match:
        - 'error="backupstoragelocations.velero.io \"default\" not found"'
        - 'level=error msg="No backup storage locations found, at least one is required"'
      miss:
        - 'backupstoragelocation.velero.io/default created'

  - id: velero-host-path-skipped
    confidence: high
    title: Velero's file system backup does not cover `hostPath` volumes
    match:
      any:
        - 'is a hostPath volume which is not supported for (?:pod volume|restic) backup'
    cause: >-
      The node agent reads volumes under the kubelet's pod directory, where a `hostPath` volume does not appear. Its
      data is skipped, also when a provisioner such as local-path made the volume.
    fixes:
      - kind: config
        summary: >-
          Move the data to a `local` or CSI volume. With local-path, the StorageClass annotation `defaultVolumeType:
          local` does that for new volumes.
    links: [https://velero.io/docs/main/file-system-backup/]
    examples:
      match:
        - 'Volume data in pod shop/widgets-0 is a hostPath volume which is not supported for pod volume backup, skipping'
      miss:
        - 'Volume data is a hostPath volume.'
