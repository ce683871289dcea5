apiVersion: apps/v1
kind: Deployment
metadata:
  name: ocr-infer
  namespace: mlserve
  uid: e2f62da1-72da-4137-8b4b-e48c2d095b8b
  creationTimestamp: "2025-12-23T13:52:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: ocr-infer } }
  template:
    metadata: { labels: { app: ocr-infer } }
    spec:
      nodeSelector: { pool: gpu }
      containers:
        - name: main
          image: registry.example.com/mlserve/ocr-infer:2.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 0
  availableReplicas: 0
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "False"
      lastTransitionTime: "2026-04-22T13:14:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-13T13:52:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "ocr-infer-wg2lhgwz9f" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: ocr-infer-wg2lhgwz9f
  namespace: mlserve
  uid: 64cd0646-9643-4309-980c-59558a577e4e
  creationTimestamp: "2026-04-13T13:52:00Z"
  labels: { app: ocr-infer, pod-template-hash: wg2lhgwz9f }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: ocr-infer
      uid: e2f62da1-72da-4137-8b4b-e48c2d095b8b
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: ocr-infer, pod-template-hash: wg2lhgwz9f } }
  template:
    metadata: { labels: { app: ocr-infer, pod-template-hash: wg2lhgwz9f } }
    spec:
      nodeSelector: { pool: gpu }
      containers:
        - name: main
          image: registry.example.com/mlserve/ocr-infer:2.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: ocr-infer-wg2lhgwz9f-jktnp
  namespace: mlserve
  uid: 944107df-47b1-4b0e-931b-2dc68702bce9
  creationTimestamp: "2026-04-22T13:14:00Z"
  labels: { app: ocr-infer, pod-template-hash: wg2lhgwz9f }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: ocr-infer-wg2lhgwz9f
      uid: 64cd0646-9643-4309-980c-59558a577e4e
      controller: true
spec:
  nodeSelector: { pool: gpu }
  containers:
    - name: main
      image: registry.example.com/mlserve/ocr-infer:2.0.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-04-22T13:14:00Z"
      reason: Unschedulable
      message: "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) had untolerated taint {dedicated: gpu}. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
---
apiVersion: v1
kind: Event
metadata:
  name: ocr-infer-wg2lhgwz9f-jktnp.4f1210e97c2f8e29
  namespace: mlserve
  uid: 2fb6fb7f-939c-4c83-a1fa-8b6cbe7f3b62
  creationTimestamp: "2026-04-22T13:14:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: mlserve
  name: ocr-infer-wg2lhgwz9f-jktnp
  uid: 944107df-47b1-4b0e-931b-2dc68702bce9
type: Warning
reason: FailedScheduling
message: "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) had untolerated taint {dedicated: gpu}. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
source: { component: default-scheduler }
count: 7
firstTimestamp: "2026-04-22T13:14:00Z"
lastTimestamp: "2026-04-22T13:51:00Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: annot-ui
  namespace: mlserve
  uid: 287112a0-1006-4ca7-abf0-6ac87e2cf187
  creationTimestamp: "2025-12-23T13:52:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: annot-ui } }
  template:
    metadata: { labels: { app: annot-ui } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mlserve/annot-ui:4.1.0
          ports: [{ containerPort: 3000 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /healthz, port: 3000 } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-13T13:52:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-13T13:52:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "annot-ui-bkdlvpjpj9" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: annot-ui-bkdlvpjpj9
  namespace: mlserve
  uid: c58c701d-360c-4b40-8f69-5f1d0123d5e8
  creationTimestamp: "2026-04-13T13:52:00Z"
  labels: { app: annot-ui, pod-template-hash: bkdlvpjpj9 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: annot-ui
      uid: 287112a0-1006-4ca7-abf0-6ac87e2cf187
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: annot-ui, pod-template-hash: bkdlvpjpj9 } }
  template:
    metadata: { labels: { app: annot-ui, pod-template-hash: bkdlvpjpj9 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mlserve/annot-ui:4.1.0
          ports: [{ containerPort: 3000 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /healthz, port: 3000 } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: annot-ui-bkdlvpjpj9-btxbz
  namespace: mlserve
  uid: 438fbd96-fd08-4367-94cf-e1d38b2c2bb6
  creationTimestamp: "2026-04-13T13:52:00Z"
  labels: { app: annot-ui, pod-template-hash: bkdlvpjpj9 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: annot-ui-bkdlvpjpj9
      uid: c58c701d-360c-4b40-8f69-5f1d0123d5e8
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mlserve/annot-ui:4.1.0
      ports: [{ containerPort: 3000 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /healthz, port: 3000 } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-13T13:52:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-13T13:52:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/mlserve/annot-ui:4.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-13T13:52:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Service
metadata:
  name: annot-ui
  namespace: mlserve
  uid: 5f68d7ec-21f7-4cd9-a89e-8fdf55b870ac
  creationTimestamp: "2026-02-21T13:52:00Z"
spec: { selector: { app: annot-ui }, ports: [{ port: 80, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: annot-ui-klrf5
  namespace: mlserve
  uid: 841d04fd-b106-45ac-9339-c50caf33d1d4
  creationTimestamp: "2026-02-21T13:52:00Z"
  labels: { kubernetes.io/service-name: annot-ui }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: annot-ui
      uid: 5f68d7ec-21f7-4cd9-a89e-8fdf55b870ac
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: annot-ui-bkdlvpjpj9-btxbz, namespace: mlserve }
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: f2e52e43-5d5a-42bd-ac61-bfc50d1b877f
  creationTimestamp: "2026-01-22T13:52:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-22T13:52:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-g1
  uid: d8d6ef68-9f78-4f44-8b1e-969ec3fb7cfa
  creationTimestamp: "2026-01-22T13:52:00Z"
  labels:
    kubernetes.io/hostname: node-g1
    kubernetes.io/arch: amd64
    topology.kubernetes.io/zone: region-1a
    pool: gpu
spec: { taints: [{ key: dedicated, value: gpu, effect: NoSchedule }] }
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-22T13:52:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
