apiVersion: apps/v1
kind: Deployment
metadata:
  name: index-shard
  namespace: findit
  uid: edae7880-5b12-506c-8dac-e8cae8b90e82
  creationTimestamp: "2026-04-01T09:00:00Z"
spec:
  replicas: 2
  selector: { matchLabels: { app: index-shard } }
  template:
    metadata: { labels: { app: index-shard } }
    spec:
      containers:
        [
          {
            name: main,
            image: "registry.example.com/findit/index-shard:2.3.0",
            resources: { requests: { memory: 9Gi } },
          },
        ]
status: { replicas: 2, updatedReplicas: 2, readyReplicas: 1 }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: index-shard-6d8f7b9c4d
  namespace: findit
  uid: 04561702-3344-5680-8a76-ce98a5acf8a0
  creationTimestamp: "2026-04-01T09:00:00Z"
  labels: { app: index-shard, pod-template-hash: 6d8f7b9c4d }
  annotations: { deployment.kubernetes.io/revision: "1" }
  ownerReferences:
    [
      {
        apiVersion: apps/v1,
        kind: Deployment,
        name: index-shard,
        uid: edae7880-5b12-506c-8dac-e8cae8b90e82,
        controller: true,
      },
    ]
spec:
  replicas: 2
  selector: { matchLabels: { app: index-shard, pod-template-hash: 6d8f7b9c4d } }
  template:
    metadata: { labels: { app: index-shard, pod-template-hash: 6d8f7b9c4d } }
    spec:
      containers:
        [
          {
            name: main,
            image: "registry.example.com/findit/index-shard:2.3.0",
            resources: { requests: { memory: 9Gi } },
          },
        ]
---
apiVersion: v1
kind: Pod
metadata:
  name: index-shard-6d8f7b9c4d-k7w2p
  namespace: findit
  uid: 218556d1-e315-5f10-b054-121e9ec42f92
  creationTimestamp: "2026-04-01T09:00:00Z"
  labels: { app: index-shard, pod-template-hash: 6d8f7b9c4d }
  ownerReferences:
    [
      {
        apiVersion: apps/v1,
        kind: ReplicaSet,
        name: index-shard-6d8f7b9c4d,
        uid: 04561702-3344-5680-8a76-ce98a5acf8a0,
        controller: true,
      },
    ]
spec:
  containers:
    [
      {
        name: main,
        image: "registry.example.com/findit/index-shard:2.3.0",
        resources: { requests: { memory: 9Gi } },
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
  name: index-shard-6d8f7b9c4d-x4n9t
  namespace: findit
  uid: d13273a2-9086-5629-9dd3-0ef456399a54
  creationTimestamp: "2026-05-20T08:10:00Z"
  labels: { app: index-shard, pod-template-hash: 6d8f7b9c4d }
  ownerReferences:
    [
      {
        apiVersion: apps/v1,
        kind: ReplicaSet,
        name: index-shard-6d8f7b9c4d,
        uid: 04561702-3344-5680-8a76-ce98a5acf8a0,
        controller: true,
      },
    ]
spec:
  containers:
    [
      {
        name: main,
        image: "registry.example.com/findit/index-shard:2.3.0",
        resources: { requests: { memory: 9Gi } },
      },
    ]
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      lastTransitionTime: "2026-05-20T08:10:00Z"
      message: "0/2 nodes are available: 1 Insufficient memory, 1 node(s) were unschedulable."
---
apiVersion: v1
kind: Node
metadata: { name: node-a1, creationTimestamp: "2026-04-01T09:00:00Z" }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-04-01T09:00:00Z" }]
---
apiVersion: v1
kind: Node
metadata: { name: node-b1, creationTimestamp: "2026-04-01T09:00:00Z" }
spec: { unschedulable: true, taints: [{ key: node.kubernetes.io/unschedulable, effect: NoSchedule }] }
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-04-01T09:00:00Z" }]
