# Resources: the namespace has used its CPU quota, so the ReplicaSet cannot create the pods that were asked for.
now: "2026-04-17T15:47:00Z"
questions:
  - ask: I scaled mail-blast to 5 but there are still only 2 pods, and none pending
    expect: { outcome: fault, blames: [martech/mail-blast], cause: [[quota]] }
