# Settings that keep etcd from starting or from meeting its peers.
area: etcd
rules:
  - id: etcd-architecture-unsupported
    confidence: high
    title: this etcd build refuses the node's architecture unless told to go on
    match:
      any:
        - 'etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH(?:=(?<arch>\w+))?'
    explains: [pod-crash-loop]
    cause: >-
      etcd exits on architectures that its release does not officially support, which for older releases includes arm64.
    fixes:
      - kind: config
        summary: Use a current etcd, or set `ETCD_UNSUPPORTED_ARCH` to [[`{{arch}}`||the architecture]] in its environment.
    examples:
      match:
        - 'etcdmain: etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set'
      miss: ['ETCD_UNSUPPORTED_ARCH=arm64']

  - id: etcd-setting-given-twice
    confidence: high
    title: etcd gets one setting both as a flag and as an environment variable
    match:
      any:
        - 'conflicting environment variable (?:"%{quoted}" )?is shadowed by corresponding command-line flag'
    explains: [pod-crash-loop]
    cause: >-
      etcd reads every `ETCD_*` variable by itself, and since 3.4 it exits if a flag sets the same thing. Older unit files load an environment file and also
      pass its values as flags.
    fixes:
      - kind: config
        summary: Remove the flags from the command line, or the variables from the environment, and restart etcd.
    examples:
      match:
        - 'etcdmain: conflicting environment variable "ETCD_NAME" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)'
      miss: ['recognized and used environment variable ETCD_NAME=node-1']

  - id: etcd-peer-address-not-in-certificate
    title: an etcd peer connects from an address that its certificate does not cover
    match:
      any:
        - 'tls: "%{quoted:address}" does not match any of DNSNames'
    explains: [etcd-peer-unreachable, etcd-quorum-lost, etcd-unavailable]
    cause: >-
      etcd compares a peer's source address with the IP addresses in its certificate, and with the DNS names by forward and reverse lookup.
      [[`{{address}}`||This address]] fits none: the traffic passes through NAT or another interface, or the pod's DNS record is not there yet.
    fixes:
      - kind: config
        summary: 'Issue the peer certificates with the addresses that the members really connect from. For pods, use a headless Service with `publishNotReadyAddresses: true`, and names that match its records.'
    examples:
      match:
        - 'rejected connection from "10.244.1.5:45144" (tls: "10.244.1.5" does not match any of DNSNames ["*.etcd.shop.svc"])'
      miss: ['rejected connection from "10.244.1.5:45144" (error "EOF", ServerName "")']
