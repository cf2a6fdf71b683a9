area: helm
rules:
  - id: helm-plugin-missing
    confidence: high
    title: the command belongs to a Helm plugin that is not installed here
    match:
      any:
        - 'unknown command "(?<plugin>diff|secrets|unittest|s3|gcs|cm-push|mapkubeapis|2to3|tiller|git)" for "helm"'
        - 'could not find protocol handler for: (?<plugin>s3|gs|git\+\w+|secrets|cm)\b'
    cause: >-
      Helm has no built-in [[`{{plugin}}`||command or protocol of that name]]. Plugins are installed for one user, under
      the directory in `HELM_PLUGINS`, so a CI job, a container or `sudo` does not see those of your shell.
    fixes:
      - kind: config
        summary: Install the plugin as the user that runs Helm. `helmfile init` installs those that Helmfile needs.
        commands:
          - helm plugin install <plugin-url>
      - kind: verify
        summary: It must be listed.
        commands:
          - helm plugin list
    links: [https://helm.sh/docs/helm/helm_plugin_install/]
    examples:
      match:
        - 'Error: unknown command "diff" for "helm"'
        - 'Error: could not find protocol handler for: s3'
      miss:
        - 'Error: unknown command "diff" for "widgets"'

  - id: helm-plugin-too-new
    confidence: high
    title: an installed plugin is written for a newer Helm
    match:
      any:
        - 'failed to load plugins?.{0,300}?unknown field "(?<field>platformHooks|platformCommand|runtimeConfig|runtime)"'
    explains: [helm-plugin-missing]
    cause: >-
      Helm reads `plugin.yaml` strictly, and this one has a field[[, `{{field}}`,]] that came with a later release.
      Installing a plugin without a version takes its newest code, and one unreadable plugin keeps the others from
      loading too.
    fixes:
      - kind: client-upgrade
        summary: >-
          Upgrade Helm. Or remove the plugin's directory, which the first command locates, and install an older release
          of it.
        commands:
          - helm env HELM_PLUGINS
          - helm plugin install <plugin-url> --version <version>
      - kind: verify
        summary: The plugins must list without an error.
        commands:
          - helm plugin list
    links: [https://helm.sh/docs/helm/helm_plugin_install/]
    examples:
      match:
        - 'failed to load plugins: failed to load plugin at "/home/dev/.local/share/helm/plugins/widgets/plugin.yaml": error unmarshaling JSON: while decoding JSON: json: unknown field "platformHooks"'
      miss:
        - 'failed to load plugins: directory is empty'

  - id: helm-plugin-installed-already
    title: the Helm plugin is installed already
    match:
      any:
        - 'error: plugin already exists'
    report:
      any:
        - '\bhelm'
    cause: >-
      `helm plugin install` never overwrites. The directory is left from an earlier run, a cached CI home or an install
      that stopped halfway.
    fixes:
      - kind: config
        summary: Remove the old copy and install again.
        commands:
          - helm plugin uninstall <name>
          - helm plugin install <plugin-url>
      - kind: verify
        summary: The version that you want must be listed.
        commands:
          - helm plugin list
    links: [https://helm.sh/docs/helm/helm_plugin_install/]
    examples:
      match:
        - "helm plugin install https://example.com/helm-widgets\nError: plugin already exists"
      miss:
        - 'Error: plugin already exists'
