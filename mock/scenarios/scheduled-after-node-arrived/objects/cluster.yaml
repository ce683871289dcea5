apiVersion: apps/v1
kind: Deployment
metadata:
  name: sign-flow
  namespace: docsuite
  uid: b0f62038-d4d7-45b9-9271-7675b062ebe7
  creationTimestamp: "2026-01-19T17:31:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: sign-flow } }
  template:
    metadata: { labels: { app: sign-flow } }
    spec:
      containers:
        - name: main
          image: registry.example.com/docsuite/sign-flow:4.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 2500m, memory: 1Gi }, limits: { cpu: "3", memory: 1Gi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-10T17:31:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-10T17:31:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "sign-flow-qppvs7xgkk" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: sign-flow-qppvs7xgkk
  namespace: docsuite
  uid: 4de03aa8-b4cc-440d-9cfe-996100690244
  creationTimestamp: "2026-05-10T17:31:00Z"
  labels: { app: sign-flow, pod-template-hash: qppvs7xgkk }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: sign-flow
      uid: b0f62038-d4d7-45b9-9271-7675b062ebe7
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: sign-flow, pod-template-hash: qppvs7xgkk } }
  template:
    metadata: { labels: { app: sign-flow, pod-template-hash: qppvs7xgkk } }
    spec:
      containers:
        - name: main
          image: registry.example.com/docsuite/sign-flow:4.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 2500m, memory: 1Gi }, limits: { cpu: "3", memory: 1Gi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: sign-flow-qppvs7xgkk-7xdw6
  namespace: docsuite
  uid: 93998dfe-db95-431e-8dce-f1bf546046c6
  creationTimestamp: "2026-05-10T17:31:00Z"
  labels: { app: sign-flow, pod-template-hash: qppvs7xgkk }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: sign-flow-qppvs7xgkk
      uid: 4de03aa8-b4cc-440d-9cfe-996100690244
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/docsuite/sign-flow:4.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 2500m, memory: 1Gi }, limits: { cpu: "3", memory: 1Gi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-10T17:31:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-10T17:31:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/docsuite/sign-flow:4.2.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-10T17:31:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: sign-flow-qppvs7xgkk-md6v4
  namespace: docsuite
  uid: b9c4f7e3-d925-43ce-8611-356e09947ce8
  creationTimestamp: "2026-05-19T16:55:00Z"
  labels: { app: sign-flow, pod-template-hash: qppvs7xgkk }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: sign-flow-qppvs7xgkk
      uid: 4de03aa8-b4cc-440d-9cfe-996100690244
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/docsuite/sign-flow:4.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 2500m, memory: 1Gi }, limits: { cpu: "3", memory: 1Gi } }
  nodeName: node-d1
status:
  phase: Running
  startTime: "2026-05-19T16:55:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-19T17:00:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/docsuite/sign-flow:4.2.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-19T17:00:00Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Event
metadata:
  name: sign-flow-qppvs7xgkk-md6v4.415b405c57671d41
  namespace: docsuite
  uid: c12809fe-6524-4f70-9053-5ecb9b4a3954
  creationTimestamp: "2026-05-19T16:55:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: docsuite
  name: sign-flow-qppvs7xgkk-md6v4
  uid: b9c4f7e3-d925-43ce-8611-356e09947ce8
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod."
source: { component: default-scheduler }
count: 4
firstTimestamp: "2026-05-19T16:55:12Z"
lastTimestamp: "2026-05-19T16:58:00Z"
---
apiVersion: v1
kind: Event
metadata:
  name: sign-flow-qppvs7xgkk-md6v4.5ad1860e06a74a9c
  namespace: docsuite
  uid: abb382ba-3bff-43df-9c16-2e398a566418
  creationTimestamp: "2026-05-19T16:59:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: docsuite
  name: sign-flow-qppvs7xgkk-md6v4
  uid: b9c4f7e3-d925-43ce-8611-356e09947ce8
type: Normal
reason: Scheduled
message: Successfully assigned docsuite/sign-flow-qppvs7xgkk-md6v4 to node-d1
source: { component: default-scheduler }
count: 1
firstTimestamp: "2026-05-19T16:59:00Z"
lastTimestamp: "2026-05-19T16:59:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: 24109328-8ae9-4c1e-955b-62bdb6ff2ba2
  creationTimestamp: "2026-02-18T17:31:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-02-18T17:31:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-d1
  uid: 8e8c0827-a363-4803-a0d6-8e9c151a4a85
  creationTimestamp: "2026-05-19T16:58:30Z"
  labels:
    { kubernetes.io/hostname: node-d1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-05-19T16:58:30Z"
      reason: KubeletReady
      message: kubelet is posting ready status
