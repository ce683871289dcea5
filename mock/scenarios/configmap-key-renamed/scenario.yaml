# Configuration: a ConfigMap key was renamed, so a replacement pod cannot be given its environment.
now: "2026-04-06T08:00:00Z"
questions:
  - ask: label-svc won't come back up, nobody deployed anything. what's wrong?
    expect:
      outcome: fault
      blames: [fulfil/label-svc]
      cause: [[CARRIER_URL, find key, missing key, key is missing, no key, renamed]]
