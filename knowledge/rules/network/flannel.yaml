# Flannel cannot find its interface or its configuration.
area: network
rules:
  - id: flannel-interface-not-found
    title: flannel is told to use a network interface that the node does not have
    match:
      any:
        - 'could not find valid interface matching'
        - 'failed to find interface to use that matches the interfaces'
        - 'error looking up interface \S+: (?:no interface with given IP found|route ip\+net: no such network interface)'
    explains: [pod-crash-loop, flannel-subnet-env-missing]
    cause: >-
      `--iface` must name an interface or address that exists on every node, and names differ between machines (`eth1`, `ens33`, `enp0s8`).
    fixes:
      - kind: check
        summary: List the node's interfaces.
        commands:
          - ip -br address
      - kind: manifest
        summary: Correct `--iface` in the DaemonSet. It may be given several times, and `--iface-regex` takes a pattern.
    examples:
      match:
        - 'Could not find valid interface matching eth1: error looking up interface eth1: route ip+net: no such network interface'
      miss: ['Using interface with name eth0 and address 192.0.2.7']

  - id: flannel-etcd-config-missing
    title: flannel finds no network configuration in etcd
    match:
      any:
        - '(?:failed to retrieve|couldn"t fetch) network config: (?:100: key not found|flannel config not found in etcd)'
    cause: >-
      Without `--kube-subnet-mgr`, flannel reads its network from the key `config` under its etcd prefix, `/coreos.com/network` by default. The key is
      missing, under another prefix, or was written with the other etcd API: old flannel releases read only v2, and current ones only v3.
    fixes:
      - kind: config
        summary: Write the key under the prefix that flannel uses, with the matching `ETCDCTL_API`.
        commands:
          - etcdctl put /coreos.com/network/config '{"Network":"<pod-cidr>","Backend":{"Type":"vxlan"}}'
    examples:
      match:
        - 'Couldn''t fetch network config: 100: Key not found (/coreos.com) [12]'
      miss: ['Found network config - Backend type: vxlan']
