# Messages were checked against those of Go's crypto/tls and crypto/x509, OpenSSL, OpenJDK, Node.js and CPython.
- id: tls-probe-handshake-eof
  class: harmless
  pattern: 'TLS handshake error from \S{1,60}: (?:EOF|read tcp \S{1,130} read: connection reset by peer)(?:\\n)?"?(?:\s|$)'
  cause: A client opened a connection and closed it before TLS began. TCP probes and load balancer health checks do this all the time.
  fix: Nothing needs to be done. To stop the lines, use an HTTPS health check instead of a TCP one.
  matches:
    - "http: TLS handshake error from 10.0.0.1:51234: EOF"
  ignores:
    - "http: TLS handshake error from 10.0.0.1:51234: remote error: tls: bad certificate"

- id: tls-certificate-not-yet-valid
  class: tls
  pattern: 'not yet valid: current time \S{1,40} is before|CERT_NOT_YET_VALID|CertificateNotYetValidException|certificate is not yet valid'
  cause: A TLS certificate's start date is still in the future. The clock on this node or on the issuer is wrong.
  fix: Check the time on the node and the issuer, and repair their time sync (chrony or systemd-timesyncd).
  matches:
    - "x509: certificate has expired or is not yet valid: current time 2025-01-01T10:00:00Z is before 2025-01-01T10:04:00Z"
  ignores:
    - "x509: certificate has expired or is not yet valid: current time 2025-03-01T10:00:00Z is after 2025-02-01T00:00:00Z"

- id: tls-certificate-expired
  class: tls
  pattern:
    - 'https://(?<host>[\w.-]{1,253})[^\s"]{0,300}": .{0,80}certificate has expired'
    - "certificate has expired|CERT_HAS_EXPIRED|CertificateExpiredException|CertPathValidatorException: validity check failed|certificate chain: NotTimeValid|tls: expired certificate|alert:? certificate[ _]expired"
  unless: current time \S{1,40} is before|CertificateNotYetValidException
  cause: A TLS certificate on its connection with {host|another service} has expired.
  fix: Renew the certificate, and restart the pods that use it if they do not reload it. If the server's certificate is still valid, check the intermediate, CA and client certificates.
  matches:
    - 'Get "https://api.example.com/v1": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-01T10:00:00Z is after 2025-02-01T00:00:00Z'
    - "ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1006)"
  ignores:
    - certificate expires in 30 days

- id: tls-no-ip-san
  class: tls
  pattern:
    - cannot validate certificate for (?<host>[\da-f.:]{2,45}) because it doesn't contain any IP SANs
    - (?:No subject alternative names matching IP address|IP address mismatch, certificate is not valid for) '?(?<host>[\d.]{7,15})
  cause: It calls {host} by IP address, but the server's certificate does not list that address.
  fix: Call the server by a DNS name that is in its certificate, or issue the certificate again with the IP address as a subject alternative name.
  matches:
    - "x509: cannot validate certificate for 10.0.3.7 because it doesn't contain any IP SANs"
    - "java.security.cert.CertificateException: No subject alternative names matching IP address 10.0.3.7 found"
  ignores:
    - "certificate has IP SANs: 10.0.3.7"

- id: tls-legacy-common-name
  class: tls
  pattern: certificate relies on legacy Common Name field|No subject alternative names present|certificate is not valid for any names
  cause: The server's certificate has no subject alternative names. Modern clients do not accept a name that is only in the Common Name field.
  fix: Issue the certificate again with the host name in subjectAltName, or in dnsNames with cert-manager.
  matches:
    - "x509: certificate relies on legacy Common Name field, use SANs instead"
  ignores:
    - "certificate common name: api.example.com"

- id: tls-name-mismatch
  class: tls
  pattern:
    - certificate is valid for .{1,1000}, not (?<host>[\w.-]{1,253})
    - "(?:No subject alternative DNS name matching |Hostname mismatch, certificate is not valid for '|does not match certificate's altnames: Host: |no alternative certificate subject name matches target host ?name '|Certificate for <)(?<host>[\\w.-]{0,252}\\w)"
    - ERR_TLS_CERT_ALTNAME_INVALID|RemoteCertificateNameMismatch|upstream SSL certificate does not match|does not match the server certificate
  cause: The certificate that {host|the server} shows was issued for other names. It calls the wrong name, or the server sends a default certificate.
  fix: Call the server by a name in its certificate, or add {host|the name} to the certificate. On an Ingress, check that spec.tls lists the host and names an existing Secret.
  matches:
    - "x509: certificate is valid for ingress.local, not api.example.com"
    - "Error [ERR_TLS_CERT_ALTNAME_INVALID]: Hostname/IP does not match certificate's altnames: Host: api.example.com. is not in the cert's altnames: DNS:example.org"
    - "The remote certificate is invalid according to the validation procedure: RemoteCertificateNameMismatch"
  ignores:
    - certificate is valid for 90 days

- id: tls-unknown-authority
  class: tls
  pattern:
    - 'https://(?<host>[\w.-]{1,253})[^\s"]{0,300}": .{0,80}certificate signed by unknown authority'
    - "certificate signed by unknown authority|unable to get local issuer certificate|self[- ]signed certificate in certificate chain|(?:Error|failed|problem): self[- ]signed certificate|unable to verify the first certificate|DEPTH_ZERO_SELF_SIGNED_CERT|certificate chain: (?:UntrustedRoot|PartialChain)|invalid peer certificate: UnknownIssuer|failed to load system roots"
  unless: failed calling webhook|failed to pull
  cause: It does not trust the certificate of {host|the server that it calls}. The CA is private, the image has no CA certificates, or the server leaves out an intermediate certificate.
  fix: Mount the CA and name it in SSL_CERT_FILE, NODE_EXTRA_CA_CERTS or REQUESTS_CA_BUNDLE. For a public CA, install ca-certificates in the image and check that the server sends its full chain.
  matches:
    - 'Get "https://api.example.com/v1": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - "[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1006)"
  ignores:
    - Generating a self-signed certificate

- id: tls-to-plain-port
  class: config
  pattern:
    - 'https://(?<host>[\w.-]{1,253})(?::(?<port>\d{1,5}))?[^\s"]{0,300}": http: server gave HTTP response to HTTPS client'
    - server gave HTTP response to HTTPS client|first record does not look like a TLS handshake|wrong[ _]version[ _]number|Unsupported or unrecognized SSL message|Unrecognized SSL message, plaintext connection|not an SSL/TLS record|SSL routines.{0,40}packet length too long|Cannot determine the frame size or a corrupted frame
  unless: failed to pull|TLS handshake error from
  cause: One side of its connection with {host|another service} speaks TLS and the other speaks plain text. Usually an https address points at a plain port.
  fix: Use the server's TLS port, or change the address to http if that port is meant to be plain. Check the scheme in HTTPS_PROXY too, which is normally http.
  matches:
    - 'Get "https://api.shop.svc:8080/health": http: server gave HTTP response to HTTPS client'
    - "Error: write EPROTO 80:error:0A00010B:SSL routines:ssl3_get_record:wrong version number"
  ignores:
    - protocol version number 3

- id: tls-plain-to-tls-port
  class: config
  pattern: 'Client sent an HTTP request to an HTTPS server|plain HTTP request (?:was sent )?to HTTPS port|This combination of host and port requires TLS|speaking plain HTTP to an SSL-enabled server port|malformed HTTP response \\{0,2}"\\{1,2}x15\\{1,2}x03|TLS handshake error from \S{1,60} tls: first record does not look like'
  cause: A client sends plain text to a port that expects TLS.
  fix: Use https in the client's address, or scheme HTTPS in the probe. For ingress-nginx, set the annotation nginx.ingress.kubernetes.io/backend-protocol to HTTPS.
  matches:
    - "http: TLS handshake error from 10.0.0.1:5123: client sent an HTTP request to an HTTPS server"
  ignores:
    - redirecting HTTP request to HTTPS

- id: tls-client-certificate-required
  class: tls
  pattern: "tls: certificate required|alert[ _]certificate[ _]required|alert: (?:\\(\\w{1,30}\\) )?certificate_required|client didn't provide a certificate|No required SSL certificate was sent|peer[ _]did[ _]not[ _]return[ _]a[ _]certificate|Empty client certificate chain"
  cause: The server asks for a client certificate (mutual TLS), and the client sends none.
  fix: Give the client a certificate and key from a CA that the server trusts, and name both in its TLS settings.
  matches:
    - "remote error: tls: certificate required"
  ignores:
    - client certificate loaded

- id: tls-certificate-rejected-by-peer
  class: tls
  pattern: "remote error: tls: (?:bad certificate|unknown certificate)|alert[ _](?:bad[ _]certificate|unknown[ _]ca|certificate[ _]unknown)|Received fatal alert: (?:bad_certificate|unknown_ca|certificate_unknown)"
  vague: true
  cause: The other side of a connection rejects its TLS certificate. That side trusts another CA or expects another name, often after a certificate was replaced.
  fix: Update the CA bundle on the other side, and check the names and dates in this certificate. Restart any pod that still holds the old certificate.
  matches:
    - "http: TLS handshake error from 10.0.0.1:51234: remote error: tls: bad certificate"
  ignores:
    - "http: TLS handshake error from 10.0.0.1:51234: EOF"

- id: tls-version-or-cipher
  class: tls
  pattern: 'tls: (?:protocol version not supported|server selected unsupported protocol version|no cipher suite supported by both|handshake failure)|alert[ _](?:protocol[ _]version|handshake[ _]failure)|Received fatal alert: (?:protocol_version|handshake_failure)|No appropriate protocol \(protocol is disabled|dh[ _]key[ _]too[ _]small|unsafe[ _]legacy[ _]renegotiation[ _]disabled|no shared cipher|SSL: UNSUPPORTED_PROTOCOL'
  unless: TLS handshake error from|while SSL handshaking, client
  cause: It and the other side cannot agree on TLS settings. One of them usually offers only old versions or ciphers; a missing server name or client certificate can look the same.
  fix: Run openssl s_client -connect HOST:PORT -servername HOST to see what the server offers. Upgrade the older side so that both support TLS 1.2 or later.
  matches:
    - "javax.net.ssl.SSLHandshakeException: Received fatal alert: protocol_version"
  ignores:
    - negotiated protocol version TLSv1.3

- id: tls-key-mismatch
  class: tls
  pattern: private key does not match public key|key[ _]values[ _]mismatch|private key type does not match public key type
  cause: Its TLS private key does not belong to its certificate. Only one of them was replaced, or the chain is in the wrong order.
  fix: Put a matching pair in the Secret, with the server's own certificate first in tls.crt.
  matches:
    - "tls: private key does not match public key"
  ignores:
    - loaded private key

- id: tls-pem-unreadable
  class: tls
  pattern: failed to find (?:any|certificate) PEM data|PEM routines.{0,40}no[ _]start[ _]line|\[SSL\] PEM lib
  cause: Its certificate or key file is empty or is not valid PEM. The value was often base64-encoded twice, or the two files were swapped.
  fix: Check that the mounted file starts with a -----BEGIN line. Create the Secret again with kubectl create secret tls NAME --cert FILE --key FILE.
  matches:
    - "tls: failed to find any PEM data in certificate input"
  ignores:
    - read 2 PEM blocks
