apiVersion: apps/v1
kind: Deployment
metadata:
  name: queue-pass
  namespace: boxoffice
  uid: c7e9567a-e76a-4e84-a170-b3833a5b147b
  creationTimestamp: "2026-01-08T09:44:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: queue-pass } }
  template:
    metadata: { labels: { app: queue-pass } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/queue-pass:3.1.0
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
      lastTransitionTime: "2026-04-29T09:44:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-29T09:44:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "queue-pass-v7zf5ltf5n" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: queue-pass-v7zf5ltf5n
  namespace: boxoffice
  uid: f8a95913-0524-4345-b4e5-22b8f3f5102e
  creationTimestamp: "2026-04-29T09:44:00Z"
  labels: { app: queue-pass, pod-template-hash: v7zf5ltf5n }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: queue-pass
      uid: c7e9567a-e76a-4e84-a170-b3833a5b147b
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: queue-pass, pod-template-hash: v7zf5ltf5n } }
  template:
    metadata: { labels: { app: queue-pass, pod-template-hash: v7zf5ltf5n } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/queue-pass:3.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: queue-pass-v7zf5ltf5n-ntkhb
  namespace: boxoffice
  uid: da4f47fd-149f-43b9-9575-0e76ef5e3c7c
  creationTimestamp: "2026-04-29T09:44:00Z"
  labels: { app: queue-pass, pod-template-hash: v7zf5ltf5n }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: queue-pass-v7zf5ltf5n
      uid: f8a95913-0524-4345-b4e5-22b8f3f5102e
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/boxoffice/queue-pass:3.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-29T09:44:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-29T09:44:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/boxoffice/queue-pass:3.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-29T09:44:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: queue-pass-v7zf5ltf5n-zv98x
  namespace: boxoffice
  uid: 23d7f3cf-d236-4788-9b47-ddc7ccefd7b2
  creationTimestamp: "2026-04-29T09:44:00Z"
  labels: { app: queue-pass, pod-template-hash: v7zf5ltf5n }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: queue-pass-v7zf5ltf5n
      uid: f8a95913-0524-4345-b4e5-22b8f3f5102e
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/boxoffice/queue-pass:3.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-29T09:44:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-29T09:44:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/boxoffice/queue-pass:3.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-29T09:44:06Z" } }
  podIP: 10.244.2.24
