apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: evt-broker
  namespace: msgbus
  uid: 8044ae99-9983-4bd3-89c2-c52fdb6f73b4
  creationTimestamp: "2026-02-20T12:15:00Z"
  generation: 1
spec:
  replicas: 2
  serviceName: evt-broker
  selector: { matchLabels: { app: evt-broker } }
  template:
    metadata: { labels: { app: evt-broker } }
    spec:
      containers:
        - name: main
          image: registry.example.com/msgbus/evt-broker:3.8.1
          ports: [{ containerPort: 5672 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 1
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 2
  currentRevision: evt-broker-4dvqpfvmwn
  updateRevision: evt-broker-4dvqpfvmwn
---
apiVersion: v1
kind: Pod
metadata:
  name: evt-broker-0
  namespace: msgbus
  uid: 3c62c51f-9623-4413-8abd-5941be78e56b
  creationTimestamp: "2026-04-12T12:15:00Z"
  labels: { app: evt-broker, controller-revision-hash: evt-broker-4dvqpfvmwn }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: evt-broker
      uid: 8044ae99-9983-4bd3-89c2-c52fdb6f73b4
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/msgbus/evt-broker:3.8.1
      ports: [{ containerPort: 5672 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-12T12:15:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-12T12:15:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/msgbus/evt-broker:3.8.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-12T12:15:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: evt-broker-1
  namespace: msgbus
  uid: 6981936d-2d68-4640-9913-50c794a60b45
  creationTimestamp: "2026-04-12T12:15:00Z"
  labels: { app: evt-broker, controller-revision-hash: evt-broker-4dvqpfvmwn }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: evt-broker
      uid: 8044ae99-9983-4bd3-89c2-c52fdb6f73b4
      controller: true
  deletionTimestamp: "2026-04-21T12:04:30Z"
  deletionGracePeriodSeconds: 30
spec:
  containers:
    - name: main
      image: registry.example.com/msgbus/evt-broker:3.8.1
      ports: [{ containerPort: 5672 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-12T12:15:00Z"
  conditions: [{ type: Ready, status: "False", lastTransitionTime: "2026-04-21T11:59:00Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/msgbus/evt-broker:3.8.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-12T12:15:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Event
metadata:
  name: evt-broker-1.9dade840cdf4988d
  namespace: msgbus
  uid: eb63c434-3734-489c-8955-989120951dae
  creationTimestamp: "2026-04-21T11:59:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: msgbus
  name: evt-broker-1
  uid: 6981936d-2d68-4640-9913-50c794a60b45
type: Warning
reason: NodeNotReady
message: Node is not ready
source: { component: node-controller }
count: 1
firstTimestamp: "2026-04-21T11:59:12Z"
lastTimestamp: "2026-04-21T11:59:12Z"
---
apiVersion: v1
kind: Service
metadata:
  name: evt-broker
  namespace: msgbus
  uid: daf096d8-e25f-4458-b8bc-3a05eecc6471
  creationTimestamp: "2026-02-20T12:15:00Z"
spec: { clusterIP: None, selector: { app: evt-broker }, ports: [{ port: 5672, targetPort: 5672 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: evt-broker-29ww6
  namespace: msgbus
  uid: 60735ba3-d67d-44d0-b3c5-8531a2eca2e5
  creationTimestamp: "2026-02-20T12:15:00Z"
  labels: { kubernetes.io/service-name: evt-broker }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: evt-broker
      uid: daf096d8-e25f-4458-b8bc-3a05eecc6471
      controller: true
addressType: IPv4
ports: [{ port: 5672 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: evt-broker-0, namespace: msgbus }
  - addresses: [10.244.2.24]
    conditions: { ready: false }
    targetRef: { kind: Pod, name: evt-broker-1, namespace: msgbus }
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: 699186ff-6512-48fd-8541-2c012e84bd4f
  creationTimestamp: "2026-01-21T12:15:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-21T12:15:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  uid: d9a65b9b-8c20-4134-bc63-84653aa74fae
  creationTimestamp: "2026-01-21T12:15:00Z"
  labels:
    { kubernetes.io/hostname: node-b1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1b }
spec:
  taints:
    - { key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: "2026-04-21T11:59:00Z" }
    - { key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: "2026-04-21T11:59:00Z" }
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: MemoryPressure
      status: Unknown
      lastTransitionTime: "2026-04-21T11:59:00Z"
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - type: DiskPressure
      status: Unknown
      lastTransitionTime: "2026-04-21T11:59:00Z"
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - type: Ready
      status: Unknown
      lastTransitionTime: "2026-04-21T11:59:00Z"
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
