apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: trip-quote
  namespace: tripdesk
  uid: 6ad983d5-0d8e-5faa-aac8-928a0de2d205
  creationTimestamp: "2026-04-01T09:00:00Z"
spec:
  replicas: 3
  selector: { matchLabels: { app: trip-quote } }
  strategy: { canary: { steps: [{ setWeight: 33 }, { pause: {} }] } }
  template:
    metadata: { labels: { app: trip-quote } }
    spec:
      containers:
        [
          {
            name: main,
            image: "registry.example.com/tripdesk/trip-quote:4.2.0",
            resources: { requests: { memory: 512Mi } },
          },
        ]
status:
  {
    phase: Paused,
    message: CanaryPauseStep,
    stableRS: 7c9d5f6b8d,
    currentPodHash: 5b7f8c6d9f,
    replicas: 3,
    updatedReplicas: 1,
    readyReplicas: 3,
  }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: trip-quote-7c9d5f6b8d
  namespace: tripdesk
  uid: eaabd790-beb6-528b-b00a-46bdbbe86500
  creationTimestamp: "2026-04-01T09:00:00Z"
  labels: { app: trip-quote, rollouts-pod-template-hash: 7c9d5f6b8d }
  annotations: { rollout.argoproj.io/revision: "7" }
  ownerReferences:
    [
      {
        apiVersion: argoproj.io/v1alpha1,
        kind: Rollout,
        name: trip-quote,
        uid: 6ad983d5-0d8e-5faa-aac8-928a0de2d205,
        controller: true,
      },
    ]
spec:
  replicas: 2
  selector: { matchLabels: { app: trip-quote, rollouts-pod-template-hash: 7c9d5f6b8d } }
  template:
    metadata: { labels: { app: trip-quote, rollouts-pod-template-hash: 7c9d5f6b8d } }
    spec:
      containers:
        [
          {
            name: main,
            image: "registry.example.com/tripdesk/trip-quote:4.1.0",
            resources: { requests: { memory: 512Mi } },
          },
        ]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: trip-quote-5b7f8c6d9f
  namespace: tripdesk
  uid: b7a3b1e2-91d0-5908-95e1-103482e9b8be
  creationTimestamp: "2026-05-22T13:40:00Z"
  labels: { app: trip-quote, rollouts-pod-template-hash: 5b7f8c6d9f }
  annotations: { rollout.argoproj.io/revision: "8" }
  ownerReferences:
    [
      {
        apiVersion: argoproj.io/v1alpha1,
        kind: Rollout,
        name: trip-quote,
        uid: 6ad983d5-0d8e-5faa-aac8-928a0de2d205,
        controller: true,
      },
    ]
spec:
  replicas: 1
  selector: { matchLabels: { app: trip-quote, rollouts-pod-template-hash: 5b7f8c6d9f } }
  template:
    metadata: { labels: { app: trip-quote, rollouts-pod-template-hash: 5b7f8c6d9f } }
    spec:
      containers:
        [
          {
            name: main,
            image: "registry.example.com/tripdesk/trip-quote:4.2.0",
            resources: { requests: { memory: 512Mi } },
          },
        ]
---
apiVersion: v1
kind: Pod
metadata:
  name: trip-quote-7c9d5f6b8d-h2v6c
  namespace: tripdesk
  uid: c4e748bb-5679-51cc-b63c-c1aa5db0bc7a
  creationTimestamp: "2026-04-01T09:00:00Z"
  labels: { app: trip-quote, rollouts-pod-template-hash: 7c9d5f6b8d }
  ownerReferences:
    [
      {
        apiVersion: apps/v1,
        kind: ReplicaSet,
        name: trip-quote-7c9d5f6b8d,
        uid: eaabd790-beb6-528b-b00a-46bdbbe86500,
        controller: true,
      },
    ]
spec:
  containers:
    [
      {
        name: main,
        image: "registry.example.com/tripdesk/trip-quote:4.1.0",
        resources: { requests: { memory: 512Mi } },
      },
    ]
  nodeName: node-a1
status:
  phase: Running
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-01T09:00:00Z" }]
  containerStatuses:
    [{ name: main, ready: true, restartCount: 0, state: { running: { startedAt: "2026-04-01T09:00:00Z" } } }]
---
apiVersion: v1
kind: Pod
metadata:
  name: trip-quote-7c9d5f6b8d-q9m4z
  namespace: tripdesk
  uid: aa970458-978e-5d80-baf0-d0352579b565
  creationTimestamp: "2026-04-01T09:00:00Z"
  labels: { app: trip-quote, rollouts-pod-template-hash: 7c9d5f6b8d }
  ownerReferences:
    [
      {
        apiVersion: apps/v1,
        kind: ReplicaSet,
        name: trip-quote-7c9d5f6b8d,
        uid: eaabd790-beb6-528b-b00a-46bdbbe86500,
        controller: true,
      },
    ]
spec:
  containers:
    [
      {
        name: main,
        image: "registry.example.com/tripdesk/trip-quote:4.1.0",
        resources: { requests: { memory: 512Mi } },
      },
    ]
  nodeName: node-a1
status:
  phase: Running
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-01T09:00:00Z" }]
  containerStatuses:
    [{ name: main, ready: true, restartCount: 0, state: { running: { startedAt: "2026-04-01T09:00:00Z" } } }]
---
apiVersion: v1
kind: Pod
metadata:
  name: trip-quote-5b7f8c6d9f-w5t7b
  namespace: tripdesk
  uid: 76ac2499-f5b0-5e2a-a508-364aedfc2822
  creationTimestamp: "2026-05-22T13:40:00Z"
  labels: { app: trip-quote, rollouts-pod-template-hash: 5b7f8c6d9f }
  ownerReferences:
    [
      {
        apiVersion: apps/v1,
        kind: ReplicaSet,
        name: trip-quote-5b7f8c6d9f,
        uid: b7a3b1e2-91d0-5908-95e1-103482e9b8be,
        controller: true,
      },
    ]
spec:
  containers:
    [
      {
        name: main,
        image: "registry.example.com/tripdesk/trip-quote:4.2.0",
        resources: { requests: { memory: 512Mi } },
      },
    ]
  nodeName: node-a1
status:
  phase: Running
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-22T13:40:00Z" }]
  containerStatuses:
    [{ name: main, ready: true, restartCount: 0, state: { running: { startedAt: "2026-05-22T13:40:00Z" } } }]
---
apiVersion: v1
kind: Node
metadata: { name: node-a1, creationTimestamp: "2026-04-01T09:00:00Z" }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-04-01T09:00:00Z" }]
