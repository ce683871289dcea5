# Most messages were checked against those of coredns/coredns and the kubelet.
- id: coredns-loop
  class: dns
  pattern: 'plugin/loop: Loop \(.{1,120}\) detected for zone'
  cause: CoreDNS forwards queries back to itself, so it stops. The node's resolv.conf usually points to a local resolver such as 127.0.0.53.
  fix: Set the kubelet's resolvConf to /run/systemd/resolve/resolv.conf, or name real DNS servers in the forward line of the Corefile. Then restart CoreDNS.
  matches:
    - '[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.'
  ignores:
    - "plugin/loop: enabled"

- id: coredns-upstream-no-answer
  class: dns
  pattern: 'plugin/errors: \d{1,2} \S{1,260} \w{1,10}: (?:read|dial|write) (?:udp|tcp) (?:\S{1,60}->)?(?<upstream>\S{1,60}): .{0,20}(?:i/o timeout|connection refused|no route to host|network is unreachable)'
  cause: CoreDNS gets no answer from the DNS server {upstream} that it forwards to, so lookups of outside names fail or are slow.
  fix: Check that this server is up and that firewalls and NetworkPolicies allow port 53 to it. If only some queries fail under load, add NodeLocal DNSCache or more CoreDNS replicas.
  matches:
    - "[ERROR] plugin/errors: 2 api.example.com. A: read udp 10.244.0.5:41234->10.0.0.2:53: i/o timeout"
  ignores:
    - '[INFO] 10.244.0.9:4123 - 1 "A IN api.example.com. udp 33 false 512" NOERROR'

- id: coredns-bad-corefile
  class: config
  pattern:
    - Corefile:\d{1,5} - (?:Error during parsing|Syntax error)
    - "plugin/reload: Corefile (?:changed but reload|parse) failed"
  cause: CoreDNS cannot load its Corefile, because of a mistake or a plugin that this version does not have. Running pods keep the old settings, but new ones cannot start.
  fix: Correct the reported line in the coredns ConfigMap, or undo the last change. Do not restart the working pods before that.
  matches:
    - "/etc/coredns/Corefile:12 - Error during parsing: Unknown directive 'proxy'"
    - "[ERROR] plugin/reload: Corefile changed but reload failed: starting with listener file descriptors"
  ignores:
    - "[INFO] Reloading complete"

- id: coredns-api-not-synced
  class: dns
  pattern: 'plugin/ready: (?:Still waiting on|Plugins not ready): \\?"kubernetes|starting server with unsynced Kubernetes API'
  vague: true
  cause: CoreDNS has not loaded the Services from the Kubernetes API, so it cannot answer for cluster names. This is normal only for a few seconds at start.
  fix: Check that kube-proxy and the network plugin work on its node, and that the system:coredns ClusterRole can list and watch endpointslices.
  matches:
    - '[INFO] plugin/ready: Still waiting on: "kubernetes"'
  ignores:
    - "[INFO] plugin/reload: Running configuration SHA512 = ab12"

- id: coredns-too-many-queries
  class: overloaded
  pattern: concurrent queries exceeded maximum (?<max>\d{1,7})
  cause: CoreDNS has {max} queries waiting on its upstream servers and refuses more. Those servers are slow, or clients send too many queries.
  fix: Add CoreDNS replicas and check the upstream servers. Raise max_concurrent in the forward block if there is memory for it.
  matches:
    - "[ERROR] plugin/errors: 5 api.example.com. A: concurrent queries exceeded maximum 1000"
  ignores:
    - max_concurrent 1000

- id: coredns-import-glob-empty
  class: harmless
  pattern: No files matching import glob pattern
  cause: CoreDNS looked for optional custom settings and found none.
  fix: Nothing needs to be done.
  matches:
    - "[WARNING] No files matching import glob pattern: custom/*.override"
  ignores:
    - "File to import not found: custom/a.server"

- id: dns-nameserver-limit
  class: harmless
  pattern: Nameserver limits (?:were )?exceeded
  cause: The node lists more than three DNS servers, so pods get only the first three.
  fix: Keep at most three nameserver lines in the node's resolv.conf to silence it.
  matches:
    - "DNSConfigForming: Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 10.0.0.2 10.0.0.3 10.0.0.4"
  ignores:
    - no nameservers found
