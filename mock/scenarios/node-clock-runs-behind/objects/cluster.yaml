apiVersion: apps/v1
kind: Deployment
metadata:
  name: session-gate
  namespace: idplat
  uid: 48c6d3dd-a2c4-4d74-92be-27eace99a98d
  creationTimestamp: "2026-01-04T13:16:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: session-gate } }
  template:
    metadata: { labels: { app: session-gate } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/session-gate:5.0.4
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-25T13:16:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-25T13:16:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "session-gate-hcjw69nd4g" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: session-gate-hcjw69nd4g
  namespace: idplat
  uid: 2b5ea023-0500-4b59-b1e8-c0af075961a7
  creationTimestamp: "2026-04-25T13:16:00Z"
  labels: { app: session-gate, pod-template-hash: hcjw69nd4g }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: session-gate
      uid: 48c6d3dd-a2c4-4d74-92be-27eace99a98d
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: session-gate, pod-template-hash: hcjw69nd4g } }
  template:
    metadata: { labels: { app: session-gate, pod-template-hash: hcjw69nd4g } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/session-gate:5.0.4
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: session-gate-hcjw69nd4g-596nd
  namespace: idplat
  uid: bccb1398-9585-48bf-9b89-f5e8bc35a3cc
  creationTimestamp: "2026-04-25T13:16:00Z"
  labels: { app: session-gate, pod-template-hash: hcjw69nd4g }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: session-gate-hcjw69nd4g
      uid: 2b5ea023-0500-4b59-b1e8-c0af075961a7
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/idplat/session-gate:5.0.4
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-25T13:16:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-25T13:16:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/idplat/session-gate:5.0.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-25T13:16:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: session-gate-hcjw69nd4g-lbkqd
  namespace: idplat
  uid: d7944af7-a1b8-4a75-9c17-43dc76dc6c23
  creationTimestamp: "2026-04-25T13:16:00Z"
  labels: { app: session-gate, pod-template-hash: hcjw69nd4g }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: session-gate-hcjw69nd4g
      uid: 2b5ea023-0500-4b59-b1e8-c0af075961a7
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/idplat/session-gate:5.0.4
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-25T13:16:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-25T13:16:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/idplat/session-gate:5.0.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-25T13:16:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jwt-mint
  namespace: idplat
  uid: 1bde1ed4-d4f3-4249-a4a3-a6bc2aa89ff3
  creationTimestamp: "2026-01-04T13:16:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: jwt-mint } }
  template:
    metadata: { labels: { app: jwt-mint } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/jwt-mint:2.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-25T13:16:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-25T13:16:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "jwt-mint-fg6xmmflhs" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: jwt-mint-fg6xmmflhs
  namespace: idplat
  uid: f18c3c0b-4ed9-4e12-9c0f-aa6b62ada078
  creationTimestamp: "2026-04-25T13:16:00Z"
  labels: { app: jwt-mint, pod-template-hash: fg6xmmflhs }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: jwt-mint
      uid: 1bde1ed4-d4f3-4249-a4a3-a6bc2aa89ff3
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: jwt-mint, pod-template-hash: fg6xmmflhs } }
  template:
    metadata: { labels: { app: jwt-mint, pod-template-hash: fg6xmmflhs } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/jwt-mint:2.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: jwt-mint-fg6xmmflhs-xsxtc
  namespace: idplat
  uid: 1787275f-1144-45a5-83b2-591705e4d8ff
  creationTimestamp: "2026-04-25T13:16:00Z"
  labels: { app: jwt-mint, pod-template-hash: fg6xmmflhs }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: jwt-mint-fg6xmmflhs
      uid: f18c3c0b-4ed9-4e12-9c0f-aa6b62ada078
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/idplat/jwt-mint:2.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-25T13:16:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-25T13:16:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/idplat/jwt-mint:2.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-25T13:16:06Z" } }
  podIP: 10.244.1.31
---
apiVersion: v1
kind: Service
metadata:
  name: jwt-mint
  namespace: idplat
  uid: 8fa1e991-e9de-47f9-b9f4-0a03fac8ee92
  creationTimestamp: "2026-03-05T13:16:00Z"
spec: { selector: { app: jwt-mint }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: jwt-mint-689ck
  namespace: idplat
  uid: 98e9447e-459c-4a48-8f15-767e4becf25f
  creationTimestamp: "2026-03-05T13:16:00Z"
  labels: { kubernetes.io/service-name: jwt-mint }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: jwt-mint
      uid: 8fa1e991-e9de-47f9-b9f4-0a03fac8ee92
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.31]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: jwt-mint-fg6xmmflhs-xsxtc, namespace: idplat }
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: 0e83aecf-d176-4ec8-b05d-435a01c3c7f7
  creationTimestamp: "2026-02-03T13:16:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-02-03T13:16:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  uid: a4290341-2949-4ffc-b95d-0dc2cc4174de
  creationTimestamp: "2026-02-03T13:16:00Z"
  labels:
    { kubernetes.io/hostname: node-b1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1b }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-02-03T13:16:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
