# Pieces of patterns that several areas use, as %{name} or %{name:capture}.
fragments:
  # An object's name. "quoted" also takes one that the reporter blanked out.
  name: '[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?'
  quoted: '[^"]*'
  word: '[^\s",;()\[\]]+'
  image: '[a-z0-9][\w./:@-]*\w'
  path: '/[^\s":,;)]*'
  ip: '\d{1,3}(?:\.\d{1,3}){3}'
  host: '[\w.-]+|\[[0-9a-f:]+\]'
  # A cluster Service's URL. It captures service and service_namespace.
  service-url: 'https?://(?<service>[a-z0-9-]+)\.(?<service_namespace>[a-z0-9-]+)\.svc'
  # It captures account_namespace and account.
  service-account: 'system:serviceaccount:(?<account_namespace>[a-z0-9-]+):%{name:account}'

  # The ways in which a connection fails.
  refused: 'connection refused|actively refused it'
  timed-out: 'i/o timeout|context deadline exceeded|timeout exceeded while awaiting headers|request canceled while waiting for connection|connection timed out|operation timed out|tls handshake timeout'
  unreachable: 'no route to host|network is unreachable|host is unreachable'
  unresolved: 'no such host|server misbehaving|temporary failure in name resolution|name or service not known|could not resolve host'
  untrusted: 'certificate signed by unknown authority'
