apiVersion: apps/v1
kind: Deployment
metadata:
  name: embed-model
  namespace: mlserve
  uid: 1db78d9a-538c-4f7a-8d2e-6bac00349e14
  creationTimestamp: "2026-04-19T08:33:00Z"
  annotations: { deployment.kubernetes.io/revision: "1" }
  generation: 1
spec:
  replicas: 1
  selector: { matchLabels: { app: embed-model } }
  template:
    metadata: { labels: { app: embed-model } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mlserve/embed-model:1.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: "1", memory: 64Gi }, limits: { cpu: "2", memory: 64Gi } }
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 0
  availableReplicas: 0
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "False"
      lastTransitionTime: "2026-04-19T08:33:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "False"
      lastTransitionTime: "2026-04-19T08:43:00Z"
      reason: ProgressDeadlineExceeded
      message: ReplicaSet "embed-model-2kb7mgfllc" has timed out progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: embed-model-2kb7mgfllc
  namespace: mlserve
  uid: 9de70f2f-94d4-46b6-a94f-19321814674b
  creationTimestamp: "2026-04-19T08:33:00Z"
  labels: { app: embed-model, pod-template-hash: 2kb7mgfllc }
  annotations: { deployment.kubernetes.io/revision: "1" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: embed-model
      uid: 1db78d9a-538c-4f7a-8d2e-6bac00349e14
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: embed-model, pod-template-hash: 2kb7mgfllc } }
  template:
    metadata: { labels: { app: embed-model, pod-template-hash: 2kb7mgfllc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mlserve/embed-model:1.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: "1", memory: 64Gi }, limits: { cpu: "2", memory: 64Gi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Event
metadata:
  name: embed-model.9638ac3bd4236b2c
  namespace: mlserve
  uid: 7c1101c6-8e37-4a11-9808-85327cc2f0be
  creationTimestamp: "2026-04-19T08:33:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: mlserve
  name: embed-model
  uid: 1db78d9a-538c-4f7a-8d2e-6bac00349e14
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set embed-model-2kb7mgfllc from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-04-19T08:33:00Z"
lastTimestamp: "2026-04-19T08:33:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: embed-model-2kb7mgfllc-7g948
  namespace: mlserve
  uid: 0f8e5247-aab8-4aeb-a64e-057ba4730edd
  creationTimestamp: "2026-04-19T08:33:00Z"
  labels: { app: embed-model, pod-template-hash: 2kb7mgfllc }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: embed-model-2kb7mgfllc
      uid: 9de70f2f-94d4-46b6-a94f-19321814674b
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mlserve/embed-model:1.0.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: "1", memory: 64Gi }, limits: { cpu: "2", memory: 64Gi } }
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-04-19T08:33:00Z"
      reason: Unschedulable
      message: "0/3 nodes are available: 3 Insufficient memory. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
---
apiVersion: v1
kind: Event
metadata:
  name: embed-model-2kb7mgfllc-7g948.e5f4555d26eb41f2
  namespace: mlserve
  uid: f4b09868-91ae-46e3-bf85-bb3f83dfeec6
  creationTimestamp: "2026-04-19T08:33:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: mlserve
  name: embed-model-2kb7mgfllc-7g948
  uid: 0f8e5247-aab8-4aeb-a64e-057ba4730edd
type: Warning
reason: FailedScheduling
message: "0/3 nodes are available: 3 Insufficient memory. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
source: { component: default-scheduler }
count: 5
firstTimestamp: "2026-04-19T08:33:00Z"
lastTimestamp: "2026-04-19T09:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: 80f5867c-0de7-42ab-96c3-d55e1d0aaee3
  creationTimestamp: "2026-01-19T09:01:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-19T09:01:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  uid: 10a2094f-3563-4dd9-b963-872af1729438
  creationTimestamp: "2026-01-19T09:01:00Z"
  labels:
    { kubernetes.io/hostname: node-b1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1b }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-19T09:01:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-c1
  uid: a9e79b88-067c-4ca9-9470-3c35364a0ae9
  creationTimestamp: "2026-01-19T09:01:00Z"
  labels:
    { kubernetes.io/hostname: node-c1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1c }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-19T09:01:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
