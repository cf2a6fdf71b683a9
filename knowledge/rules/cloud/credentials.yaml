area: cloud
rules:
  - id: google-no-default-credentials
    title: the pod has no Google credentials
    match:
      any:
        - 'could not (?:find|load the) default credentials'
        - 'could not automatically determine credentials'
        - 'your default credentials were not found'
    report:
      any: ['\bgke\b|\bpods?\b|workload identity']
    explains: [pod-crash-loop, velero-location-unavailable]
    cause: >-
      The client library found neither a file in `GOOGLE_APPLICATION_CREDENTIALS` nor a metadata server. Outside Google
      Cloud there is none. On GKE it can be unready in a pod's first seconds, or blocked by a NetworkPolicy or sidecar.
    fixes:
      - kind: config
        summary: >-
          On GKE, use Workload Identity, allow traffic to the metadata server, and retry at start-up. Elsewhere, mount a
          credentials file and point that variable at it.
    examples:
      match:
        - 'The pod fails with google: could not find default credentials.'
        - 'GKE: DefaultCredentialsError: Could not automatically determine credentials.'
      miss:
        - 'On my laptop: could not find default credentials.'

  - id: azure-client-secret-invalid
    title: the Azure service principal's secret is wrong or has expired
    match:
      any:
        - 'AADSTS70002(?:15|22)\b'
    report:
      any: ['%{cloud-caller-in-cluster}']
    explains: [cloud-load-balancer-failed, volume-mount-failed, volume-provisioning-failed, velero-location-unavailable, certificate-not-issued]
    cause: >-
      Microsoft Entra ID rejected the client secret. Secrets expire, which on an AKS cluster that uses a service
      principal breaks disks and load balancers together. A secret's ID pasted in place of its value fails too.
    fixes:
      - kind: config
        summary: >-
          Create a new secret and put its value where the component reads it. For the cluster's own principal, run this,
          which reimages the nodes.
        commands:
          - az aks update-credentials --resource-group <group> --name <cluster> --reset-service-principal --service-principal <id> --client-secret <secret>
    examples:
      match:
        - 'Error syncing load balancer: AADSTS7000222: The provided client secret keys for app are expired.'
      miss:
        - 'AADSTS7000215: Invalid client secret provided.'

  - id: azure-application-not-found
    title: the Azure client ID is not known in that tenant
    match:
      any:
        - 'AADSTS700016\b'
    report:
      any: ['%{cloud-caller-in-cluster}']
    explains: [volume-mount-failed, velero-location-unavailable]
    cause: >-
      The token request names an application that the tenant lacks. The client ID is wrong, or an object ID, or belongs
      to another tenant. If it is `msi`, the program treats a managed-identity cluster's `azure.json` as if it held a
      service principal.
    fixes:
      - kind: config
        summary: >-
          Correct the client and tenant IDs; on a managed-identity cluster, switch the program to managed or workload
          identity.
    examples:
      match:
        - 'The pod logs AADSTS700016: Application with identifier ''1a2b'' was not found in the directory'
      miss:
        - 'AADSTS700016: Application with identifier ''1a2b'' was not found in the directory'

  - id: aws-keys-rejected
    general: true
    title: AWS does not accept the credentials that are in use
    match:
      any:
        - 'the security token included in the request is (?:invalid|expired)'
        - 'the AWS access key id you provided does not exist in our records'
    report:
      any: ['%{cloud-caller-in-cluster}']
    explains: [exec-plugin-failed, velero-location-unavailable, volume-provisioning-failed]
    cause: >-
      Credentials were found, but they have expired, were deleted, lack their session token, or belong to another
      partition or store. Keys in the environment or a mounted Secret usually take precedence over a role, so stale ones
      hide a working role.
    fixes:
      - kind: check
        summary: With the same environment, see whether they work. Then renew them, or remove them so that the role is used.
        commands:
          - aws sts get-caller-identity
    examples:
      match:
        - 'The pod logs InvalidClientTokenId: The security token included in the request is invalid.'
      miss:
        - 'InvalidClientTokenId: The security token included in the request is invalid.'
