# Most messages were checked against those of cert-manager/cert-manager.
- id: acme-contact-rejected
  class: config
  pattern: acme:error:invalid(?:Contact|Email)
  cause: The ACME server refuses to register the account, because the issuer's email address is invalid or is still a placeholder.
  fix: Set spec.acme.email on the Issuer or ClusterIssuer to a real address.
  matches:
    - 'Failed to register ACME account: 400 urn:ietf:params:acme:error:invalidContact: contact email has forbidden domain "example.com"'
  ignores:
    - The ACME account was registered with the ACME server

- id: acme-name-rejected
  class: config
  pattern: acme:error:rejectedIdentifier
  cause: The ACME server will not issue a certificate for one of the names. It is not a public domain name, or the authority's policy forbids it.
  fix: Remove internal names, such as those that end in .local or .svc, from dnsNames. Use a CA issuer for them.
  matches:
    - '400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "api.local": Domain name does not end with a valid public suffix (TLD)'
  ignores:
    - urn:ietf:params:acme:error:badNonce

- id: acme-dns01-zone-not-found
  class: config
  pattern: zone \S{1,253} not found in Route 53|No matching GoogleCloud domain found|Found no Zones for domain|Could not (?:find the SOA record in the DNS tree|determine the zone)
  cause: cert-manager cannot find the DNS zone for the DNS-01 challenge. Its credentials belong to another account, or split-horizon DNS makes the SOA lookup return the wrong zone.
  fix: Name the zone in the solver (hostedZoneID or hostedZoneName) and check that the credentials can list it. With split DNS, set --dns01-recursive-nameservers to public resolvers and add --dns01-recursive-nameservers-only.
  matches:
    - "failed to determine Route 53 hosted zone ID: zone example.com. not found in Route 53 for domain _acme-challenge.example.com."
  ignores:
    - Presented challenge using DNS-01 challenge mechanism

- id: cert-manager-not-a-ca
  class: config
  pattern: "keypair for CA issuer: certificate is not a CA"
  cause: The CA issuer's Secret holds a certificate without the basic constraint CA:TRUE, so it cannot sign others.
  fix: Issue that certificate again with isCA set to true, or point spec.ca.secretName at a real CA key pair.
  matches:
    - "Error getting keypair for CA issuer: certificate is not a CA"
  ignores:
    - Signing CA verified

- id: cert-manager-first-issuance
  class: tls
  pattern: Issuing certificate as Secret does not exist
  vague: true
  cause: cert-manager has not yet issued this certificate, so its Secret does not exist. This is normal for a few minutes, and after that it means that the request or its ACME challenge is stuck.
  fix: Run `cmctl status certificate`, or describe the CertificateRequest, Order and Challenge, to find the step that fails.
  matches:
    - "DoesNotExist: Issuing certificate as Secret does not exist"
  ignores:
    - Certificate is up to date and has not expired

- id: acme-rate-limited
  class: limit
  pattern: acme:error:rateLimited|too many certificates (?:\(\d{1,4}\) )?already issued for
  cause: The certificate authority refuses new orders for now, because too many certificates or failed checks were made for these names.
  fix: Wait until the time that the message gives, and stop whatever keeps deleting the Certificate or its Secret. Restore the Secret from a backup if you have one, and use the staging issuer for tests.
  matches:
    - "Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates (5) already issued for this exact set of domains in the last 168h0m0s"
  ignores:
    - certificate issued for shop.example.com

- id: acme-caa-forbids
  class: dns
  pattern: acme:error:caa|CAA record for \S{1,253} prevents issuance
  cause: A CAA record in DNS does not allow this certificate authority to issue for the domain, or that record could not be read.
  fix: Add a CAA record for the authority, such as `0 issue "letsencrypt.org"`. Check the parent domains too, and issuewild for wildcard names.
  matches:
    - "403 urn:ietf:params:acme:error:caa: CAA record for example.com prevents issuance"
  ignores:
    - CAA record found

- id: acme-http01-wrong-answer
  class: config
  pattern:
    - wrong status code '(?<status>\d{3})', expected '200'
    - did not get expected response when querying endpoint
  cause: The HTTP-01 check of cert-manager reaches a web server, but gets {status|other content} in place of the challenge answer. The request does not arrive at the solver pod.
  fix: Set the solver's ingressClassName to the controller that serves this host, and check that DNS points to it. Keep logins and rewrites off /.well-known/acme-challenge/.
  matches:
    - "Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'"
    - 'Waiting for HTTP-01 challenge propagation: did not get expected response when querying endpoint, expected "ab12" but got: <html>'
  ignores:
    - status code '200'

- id: acme-http01-no-answer
  class: network
  pattern: failed to perform self check GET request '(?:https?://(?<name>[\w.-]{1,253}))?
  also: self check
  cause: The HTTP-01 check of cert-manager cannot reach {name|the host} from inside the cluster. The DNS record is missing, port 80 is closed, or pods cannot reach the cluster's own public address.
  fix: Point the name at the ingress and open port 80. If it works only from outside, add an internal DNS record or use a DNS-01 solver.
  matches:
    - "Waiting for HTTP-01 challenge propagation: failed to perform self check GET request 'http://shop.example.com/.well-known/acme-challenge/ab12': dial tcp 203.0.113.7:80: i/o timeout"
  ignores:
    - self check succeeded

- id: acme-dns01-not-visible
  class: dns
  pattern: DNS record for \\?"(?<name>[^"\\]{1,300})\\?" not yet propagated
  vague: true
  cause: The DNS-01 record for {name} is not visible to cert-manager yet. If this lasts more than ten minutes, it is in the wrong zone or cert-manager sees a private copy of the zone.
  fix: Check that the _acme-challenge TXT record is in the public zone. With split DNS, set --dns01-recursive-nameservers to a public resolver and add --dns01-recursive-nameservers-only.
  matches:
    - 'Waiting for DNS-01 challenge propagation: DNS record for "shop.example.com" not yet propagated'
  ignores:
    - DNS record for "shop.example.com" propagated

- id: acme-no-solver
  class: config
  pattern: no configured challenge solvers can be used for this challenge
  cause: The issuer has no solver that fits this name. A wildcard name needs a DNS-01 solver.
  fix: Add a fitting entry to spec.acme.solvers on the issuer, or widen a solver's selector.
  matches:
    - "Failed to determine a valid solver configuration for the set of domains on the Order: no configured challenge solvers can be used for this challenge"
  ignores:
    - selected challenge solver http01

- id: acme-validation-failed
  class: network
  pattern: acme:error:(?:unauthorized|connection|dns)\b
  also: acme
  cause: The certificate authority could not confirm the domain from the internet. Public DNS points elsewhere, or a firewall or CDN blocks its request.
  fix: Check the public A and AAAA records and that port 80 is open to everyone, or the TXT record for DNS-01. Then try again with `cmctl renew`.
  matches:
    - "acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)"
  ignores:
    - urn:ietf:params:acme:error:badNonce

- id: cert-manager-issuer-missing
  class: config
  pattern: 'Referenced \\?"(?<kind>[^"\\]{1,300})\\?" not found(?:: \S{1,60} \\?"(?<name>[^"\\]{1,300})\\?" not found)?'
  cause: The {kind} {name|in issuerRef} does not exist, so cert-manager cannot issue the certificate.
  fix: Correct the name and kind in issuerRef. An Issuer must be in the same namespace, and a ClusterIssuer needs kind set to ClusterIssuer.
  matches:
    - 'Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt" not found'
  ignores:
    - Referenced issuer is ready

- id: cert-manager-issuer-not-ready
  class: config
  pattern: Referenced issuer does not have a Ready status condition|Failed to (?:register|verify) ACME account|Error initializing issuer|Error getting keypair for CA issuer
  vague: true
  cause: The cert-manager issuer is not ready, so it cannot sign certificates.
  fix: Run `kubectl describe` on the issuer, and check its email, server and Secrets. A ClusterIssuer reads its Secrets from cert-manager's own namespace.
  matches:
    - "Pending: Referenced issuer does not have a Ready status condition"
  ignores:
    - The ACME account was registered with the ACME server

- id: cert-manager-secret-conflict
  class: config
  pattern: "Issuing certificate as Secret was previously issued by|IncorrectCertificate: Secret was issued for"
  vague: true
  cause: The Secret was last written by another issuer or Certificate. This is normal once after a change, but if it repeats, two Certificates share one Secret.
  fix: Give each Certificate its own secretName, and delete any duplicate that an Ingress annotation creates.
  matches:
    - 'IncorrectIssuer: Issuing certificate as Secret was previously issued by "Issuer.cert-manager.io/old"'
  ignores:
    - Issuing certificate as Secret does not exist

- id: cert-manager-request-failed
  class: tls
  pattern: The certificate request has failed to complete and will be retried
  vague: true
  cause: The last try to issue the certificate failed. Now cert-manager waits an hour or more before it tries again.
  fix: Run `cmctl status certificate` to find the failed request, order or challenge. After you fix the reason, run `cmctl renew`.
  matches:
    - 'Failed: The certificate request has failed to complete and will be retried: Failed to wait for order resource "web-1" to become ready: order is in "invalid" state'
  ignores:
    - The certificate has been successfully issued

- id: cert-manager-requeue
  class: harmless
  pattern: re-queuing item due to optimistic locking on resource
  cause: Two parts of cert-manager changed the same object at once, and one of them tries again.
  fix: Nothing needs to be done.
  matches:
    - '"re-queuing item due to optimistic locking on resource" logger="cert-manager.controller" key="shop/web"'
  ignores:
    - re-queuing item due to error processing
