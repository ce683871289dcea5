apiVersion: batch/v1
kind: CronJob
metadata:
  name: ledger-close
  namespace: finops
  uid: 49cdb9fd-f0b1-5bc8-94de-37d643c0f77d
  creationTimestamp: "2026-04-01T09:00:00Z"
spec:
  schedule: 0 2 * * *
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          containers:
            [
              {
                name: main,
                image: "registry.example.com/finops/ledger-close:1.8.0",
                resources: { requests: { memory: 512Mi } },
              },
            ]
status: { lastScheduleTime: "2026-05-21T02:00:00Z", lastSuccessfulTime: "2026-05-20T02:25:00Z" }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: ledger-close-29655480
  namespace: finops
  uid: 267a5b24-17b4-5bba-9a6b-15b55ccbd73d
  creationTimestamp: "2026-05-21T02:00:00Z"
  ownerReferences:
    [
      {
        apiVersion: batch/v1,
        kind: CronJob,
        name: ledger-close,
        uid: 49cdb9fd-f0b1-5bc8-94de-37d643c0f77d,
        controller: true,
      },
    ]
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        [
          {
            name: main,
            image: "registry.example.com/finops/ledger-close:1.8.0",
            resources: { requests: { memory: 512Mi } },
          },
        ]
status:
  failed: 1
  conditions:
    - type: Failed
      status: "True"
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: "2026-05-21T02:14:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-close-29655480-p8r5d
  namespace: finops
  uid: c1415cd1-9180-52fb-bc31-abb104e9c436
  creationTimestamp: "2026-05-21T02:00:00Z"
  labels: { job-name: ledger-close-29655480 }
  ownerReferences:
    [
      {
        apiVersion: batch/v1,
        kind: Job,
        name: ledger-close-29655480,
        uid: 267a5b24-17b4-5bba-9a6b-15b55ccbd73d,
        controller: true,
      },
    ]
spec:
  containers:
    [
      {
        name: main,
        image: "registry.example.com/finops/ledger-close:1.8.0",
        resources: { requests: { memory: 512Mi } },
      },
    ]
  nodeName: node-b1
  restartPolicy: Never
status:
  phase: Failed
  reason: Terminated
  message: Pod was terminated in response to imminent node shutdown.
  conditions:
    - type: DisruptionTarget
      status: "True"
      reason: TerminationByKubelet
      message: Pod was terminated in response to imminent node shutdown.
      lastTransitionTime: "2026-05-21T02:14:00Z"
  containerStatuses:
    - name: main
      ready: false
      restartCount: 0
      state: { terminated: { exitCode: 143, reason: Error, finishedAt: "2026-05-21T02:14:00Z" } }
---
apiVersion: v1
kind: Node
metadata: { name: node-a1, creationTimestamp: "2026-04-01T09:00:00Z" }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-04-01T09:00:00Z" }]
