apiVersion: apps/v1
kind: Deployment
metadata:
  name: sso-broker
  namespace: idplat
  uid: 08ae3411-f949-4745-b941-065f1053bbf1
  creationTimestamp: "2025-12-21T10:38:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 3
  selector: { matchLabels: { app: sso-broker } }
  template:
    metadata: { labels: { app: sso-broker } }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            [{ labelSelector: { matchLabels: { app: sso-broker } }, topologyKey: kubernetes.io/hostname }]
      containers:
        - name: main
          image: registry.example.com/idplat/sso-broker:9.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 3
  updatedReplicas: 3
  readyReplicas: 2
  availableReplicas: 2
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "False"
      lastTransitionTime: "2026-04-20T09:51:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-11T10:38:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "sso-broker-78lkkqcr46" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: sso-broker-78lkkqcr46
  namespace: idplat
  uid: 5829e216-efb1-4ec0-bc03-de832d5f41ee
  creationTimestamp: "2026-04-11T10:38:00Z"
  labels: { app: sso-broker, pod-template-hash: 78lkkqcr46 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: sso-broker
      uid: 08ae3411-f949-4745-b941-065f1053bbf1
      controller: true
spec:
  replicas: 3
  selector: { matchLabels: { app: sso-broker, pod-template-hash: 78lkkqcr46 } }
  template:
    metadata: { labels: { app: sso-broker, pod-template-hash: 78lkkqcr46 } }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            [{ labelSelector: { matchLabels: { app: sso-broker } }, topologyKey: kubernetes.io/hostname }]
      containers:
        - name: main
          image: registry.example.com/idplat/sso-broker:9.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 3, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: sso-broker-78lkkqcr46-lvpsf
  namespace: idplat
  uid: bd67ddfe-8eb8-453f-9a6c-cc345204f44b
  creationTimestamp: "2026-04-11T10:38:00Z"
  labels: { app: sso-broker, pod-template-hash: 78lkkqcr46 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: sso-broker-78lkkqcr46
      uid: 5829e216-efb1-4ec0-bc03-de832d5f41ee
      controller: true
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        [{ labelSelector: { matchLabels: { app: sso-broker } }, topologyKey: kubernetes.io/hostname }]
  containers:
    - name: main
      image: registry.example.com/idplat/sso-broker:9.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-11T10:38:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-11T10:38:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/idplat/sso-broker:9.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-11T10:38:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: sso-broker-78lkkqcr46-7w5gn
  namespace: idplat
  uid: 0de3d301-240d-4519-b1b6-0fe4bd18445c
  creationTimestamp: "2026-04-11T10:38:00Z"
  labels: { app: sso-broker, pod-template-hash: 78lkkqcr46 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: sso-broker-78lkkqcr46
      uid: 5829e216-efb1-4ec0-bc03-de832d5f41ee
      controller: true
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        [{ labelSelector: { matchLabels: { app: sso-broker } }, topologyKey: kubernetes.io/hostname }]
  containers:
    - name: main
      image: registry.example.com/idplat/sso-broker:9.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-11T10:38:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-11T10:38:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/idplat/sso-broker:9.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-11T10:38:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Pod
metadata:
  name: sso-broker-78lkkqcr46-vdjfk
  namespace: idplat
  uid: 164c109a-97fc-477a-bd09-493c1cca5b56
  creationTimestamp: "2026-04-20T09:51:00Z"
  labels: { app: sso-broker, pod-template-hash: 78lkkqcr46 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: sso-broker-78lkkqcr46
      uid: 5829e216-efb1-4ec0-bc03-de832d5f41ee
      controller: true
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        [{ labelSelector: { matchLabels: { app: sso-broker } }, topologyKey: kubernetes.io/hostname }]
  containers:
    - name: main
      image: registry.example.com/idplat/sso-broker:9.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-04-20T09:51:00Z"
      reason: Unschedulable
      message: "0/2 nodes are available: 2 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
---
apiVersion: v1
kind: Event
metadata:
  name: sso-broker-78lkkqcr46-vdjfk.95ac90711c54a099
  namespace: idplat
  uid: 32562969-581b-4306-84e9-275baf9c3155
  creationTimestamp: "2026-04-20T09:51:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: idplat
  name: sso-broker-78lkkqcr46-vdjfk
  uid: 164c109a-97fc-477a-bd09-493c1cca5b56
type: Warning
reason: FailedScheduling
message: "0/2 nodes are available: 2 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
source: { component: default-scheduler }
count: 9
firstTimestamp: "2026-04-20T09:51:00Z"
lastTimestamp: "2026-04-20T10:37:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: 8f1c83b0-ac7b-4bb4-b938-bd65cf965639
  creationTimestamp: "2026-01-20T10:38:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-20T10:38:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  uid: 2fafbce5-40bc-4432-8a19-fc14494391f1
  creationTimestamp: "2026-01-20T10:38:00Z"
  labels:
    { kubernetes.io/hostname: node-b1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1b }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-20T10:38:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
