apiVersion: apps/v1
kind: Deployment
metadata:
  name: pdf-press
  namespace: docsuite
  uid: 38a45139-d803-4224-a143-20ab73a8b5a6
  creationTimestamp: "2025-12-14T09:19:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: pdf-press } }
  template:
    metadata: { labels: { app: pdf-press } }
    spec:
      containers:
        - name: main
          image: registry.example.com/docsuite/pdf-press:2.2.5
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "False"
      lastTransitionTime: "2026-04-13T08:43:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-04T09:19:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "pdf-press-94cwzqss4n" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pdf-press-94cwzqss4n
  namespace: docsuite
  uid: 6c9c6094-1585-447a-8958-2eb60a1db7e1
  creationTimestamp: "2026-04-04T09:19:00Z"
  labels: { app: pdf-press, pod-template-hash: 94cwzqss4n }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: pdf-press
      uid: 38a45139-d803-4224-a143-20ab73a8b5a6
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: pdf-press, pod-template-hash: 94cwzqss4n } }
  template:
    metadata: { labels: { app: pdf-press, pod-template-hash: 94cwzqss4n } }
    spec:
      containers:
        - name: main
          image: registry.example.com/docsuite/pdf-press:2.2.5
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 2, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: pdf-press-94cwzqss4n-kff2f
  namespace: docsuite
  uid: 9d8b79f0-ab1b-40e9-ac64-4bd432380dfd
  creationTimestamp: "2026-04-04T09:19:00Z"
  labels: { app: pdf-press, pod-template-hash: 94cwzqss4n }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: pdf-press-94cwzqss4n
      uid: 6c9c6094-1585-447a-8958-2eb60a1db7e1
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/docsuite/pdf-press:2.2.5
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-04T09:19:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-04T09:19:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/docsuite/pdf-press:2.2.5
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-04T09:19:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: pdf-press-94cwzqss4n-8pd47
  namespace: docsuite
  uid: 227e0ba6-1f5a-4cab-8293-7d4af1616c68
  creationTimestamp: "2026-04-13T08:43:00Z"
  labels: { app: pdf-press, pod-template-hash: 94cwzqss4n }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: pdf-press-94cwzqss4n
      uid: 6c9c6094-1585-447a-8958-2eb60a1db7e1
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/docsuite/pdf-press:2.2.5
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-g1
status:
  phase: Running
  startTime: "2026-04-13T08:43:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-13T08:43:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/docsuite/pdf-press:2.2.5
      ready: false
      restartCount: 11
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=main pod=pdf-press-94cwzqss4n-8pd47_docsuite(227e0ba6-1f5a-4cab-8293-7d4af1616c68)
      lastState:
        terminated:
          {
            exitCode: 255,
            reason: Error,
            startedAt: "2026-04-13T09:16:59Z",
            finishedAt: "2026-04-13T09:17:00Z",
          }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Event
metadata:
  name: pdf-press-94cwzqss4n-8pd47.0f71c26e498fffb5
  namespace: docsuite
  uid: c618a518-ad73-4d1e-9485-e29caa4eff6c
  creationTimestamp: "2026-04-13T08:43:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: docsuite
  name: pdf-press-94cwzqss4n-8pd47
  uid: 227e0ba6-1f5a-4cab-8293-7d4af1616c68
  fieldPath: spec.containers{main}
type: Warning
reason: BackOff
message: Back-off restarting failed container main in pod pdf-press-94cwzqss4n-8pd47_docsuite(227e0ba6-1f5a-4cab-8293-7d4af1616c68)
source: { component: kubelet }
count: 144
firstTimestamp: "2026-04-13T08:43:30Z"
lastTimestamp: "2026-04-13T09:18:30Z"
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: fdf2d0c9-60b4-4945-be98-bf3b71009a30
  creationTimestamp: "2026-01-13T09:19:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-13T09:19:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-g1
  uid: 91a51983-13f8-4071-a701-918ca5b9a72f
  creationTimestamp: "2026-04-13T08:29:00Z"
  labels:
    { kubernetes.io/hostname: node-g1, kubernetes.io/arch: arm64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-04-13T08:29:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
