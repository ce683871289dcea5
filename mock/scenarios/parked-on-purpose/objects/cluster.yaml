apiVersion: apps/v1
kind: Deployment
metadata:
  name: dunning-classic
  namespace: finops
  uid: 42da5bb1-6612-4890-8b1f-52f116687050
  creationTimestamp: "2026-01-14T09:26:00Z"
  annotations:
    deployment.kubernetes.io/revision: "4"
    example.com/note: Replaced by dunning-next. Kept at zero replicas until the audit ends.
  generation: 4
spec:
  replicas: 0
  selector: { matchLabels: { app: dunning-classic } }
  template:
    metadata: { labels: { app: dunning-classic } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/dunning-classic:1.40.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 0
  updatedReplicas: 0
  readyReplicas: 0
  availableReplicas: 0
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-03-05T09:26:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-03-05T09:26:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "dunning-classic-w8s4svpc9p" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: dunning-classic-w8s4svpc9p
  namespace: finops
  uid: bb2b87a0-20af-4458-8036-5258454bccac
  creationTimestamp: "2026-03-05T09:26:00Z"
  labels: { app: dunning-classic, pod-template-hash: w8s4svpc9p }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: dunning-classic
      uid: 42da5bb1-6612-4890-8b1f-52f116687050
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: dunning-classic, pod-template-hash: w8s4svpc9p } }
  template:
    metadata: { labels: { app: dunning-classic, pod-template-hash: w8s4svpc9p } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/dunning-classic:1.40.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dunning-next
  namespace: finops
  uid: 0e7636a9-ac13-4f61-9959-25c255ec1ce1
  creationTimestamp: "2026-01-14T09:26:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: dunning-next } }
  template:
    metadata: { labels: { app: dunning-next } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/dunning-next:2.3.0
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
      lastTransitionTime: "2026-05-05T09:26:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-05T09:26:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "dunning-next-qg6gglfsvb" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: dunning-next-qg6gglfsvb
  namespace: finops
  uid: 789146cd-e43a-4b5c-a11f-6d22dea1ef1c
  creationTimestamp: "2026-05-05T09:26:00Z"
  labels: { app: dunning-next, pod-template-hash: qg6gglfsvb }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: dunning-next
      uid: 0e7636a9-ac13-4f61-9959-25c255ec1ce1
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: dunning-next, pod-template-hash: qg6gglfsvb } }
  template:
    metadata: { labels: { app: dunning-next, pod-template-hash: qg6gglfsvb } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/dunning-next:2.3.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: dunning-next-qg6gglfsvb-jkq7l
  namespace: finops
  uid: c15890e6-9fbd-48a8-9efc-431a2fdae917
  creationTimestamp: "2026-05-05T09:26:00Z"
  labels: { app: dunning-next, pod-template-hash: qg6gglfsvb }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: dunning-next-qg6gglfsvb
      uid: 789146cd-e43a-4b5c-a11f-6d22dea1ef1c
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/finops/dunning-next:2.3.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-05T09:26:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-05T09:26:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/finops/dunning-next:2.3.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-05T09:26:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Service
metadata:
  name: dunning-next
  namespace: finops
  uid: 2c457432-3576-446c-a989-6323beb8ac95
  creationTimestamp: "2026-03-15T09:26:00Z"
spec: { selector: { app: dunning-next }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: dunning-next-29x2d
  namespace: finops
  uid: 00cf3727-0826-4bf5-95f3-93e5a56e6870
  creationTimestamp: "2026-03-15T09:26:00Z"
  labels: { kubernetes.io/service-name: dunning-next }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: dunning-next
      uid: 2c457432-3576-446c-a989-6323beb8ac95
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: dunning-next-qg6gglfsvb-jkq7l, namespace: finops }
