# GPUs that the node has but cannot hand to a container.
area: gpu
rules:
  - id: gpu-marked-unhealthy
    title: the device plugin withdrew a GPU after a driver error
    match:
      any:
        - 'XidCriticalError: Xid=(?<xid>\d+) on Device=\S+ marking device as unhealthy'
    explains: [gpu-none-free, device-plugin-not-ready]
    cause: >-
      The driver reported [[Xid {{xid}}||an Xid error]] for this GPU, so the plugin no longer offers it and the node's allocatable count drops. The number
      tells a hardware fault from a driver or application one.
    fixes:
      - kind: check
        summary: Read the driver's messages on the node, and look the number up in NVIDIA's Xid catalogue.
        commands:
          - sudo dmesg | grep -i xid
      - kind: restart
        summary: Drain and reboot the node. If the error returns, have the GPU checked.
    examples:
      match:
        - 'XidCriticalError: Xid=48 on Device=GPU-0a1b2c3d; marking device as unhealthy.'
      miss: ['Registered device plugin for ''nvidia.com/gpu'' with Kubelet']

  - id: gpu-wsl-no-adapter
    confidence: high
    title: WSL sees no NVIDIA GPU
    match:
      any:
        - 'WSL environment detected but no adapters were found'
    explains: [container-start-failed, pod-crash-loop]
    cause: >-
      The container asks for a GPU, but Windows passes none to WSL. The machine has no NVIDIA card, or its Windows driver is missing or too old.
    fixes:
      - kind: node
        summary: Install the current NVIDIA driver in Windows, not inside WSL, and update WSL. Without such a card, remove the GPU request.
        commands:
          - wsl --update
    examples:
      match:
        - 'nvidia-container-cli: initialization error: WSL environment detected but no adapters were found: unknown'
      miss: ['WSL environment detected']

  - id: gpu-device-not-permitted
    title: the container sees the GPU's device files but may not open them
    match:
      any:
        - 'failed to initialize NVML: Insufficient Permissions'
    when: {containers: true}
    cause: >-
      Usually SELinux denies the container access to `/dev/nvidia*`. Otherwise the files belong to a group, such as `video`, that the container's user is
      not in.
    fixes:
      - kind: check
        summary: Look at their owner, mode and label on the node.
        commands:
          - ls -lZ /dev/nvidia*
      - kind: manifest
        summary: Add that group's ID to `supplementalGroups`.
      - kind: node
        insecure: true
        summary: Under SELinux, let containers use devices.
        commands:
          - sudo setsebool -P container_use_devices on
    links: [https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/latest/troubleshooting.html]
    examples:
      match:
        - "$ kubectl logs pod/web-0\nFailed to initialize NVML: Insufficient Permissions"
      miss: ["$ kubectl logs pod/web-0\nFailed to initialize NVML: Unknown Error"]
