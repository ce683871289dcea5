apiVersion: apps/v1
kind: Deployment
metadata:
  name: points-api
  namespace: memberco
  uid: 7b6033f6-3a4c-4830-83e5-d58075742f9c
  creationTimestamp: "2026-01-17T14:17:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: points-api } }
  template:
    metadata: { labels: { app: points-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/points-api:2.2.2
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
      lastTransitionTime: "2026-05-08T14:17:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-08T14:17:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "points-api-rkj2sgcn5k" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: points-api-rkj2sgcn5k
  namespace: memberco
  uid: 6e97ec4a-923e-43fc-abad-5a8cd1ba8a62
  creationTimestamp: "2026-05-08T14:17:00Z"
  labels: { app: points-api, pod-template-hash: rkj2sgcn5k }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: points-api
      uid: 7b6033f6-3a4c-4830-83e5-d58075742f9c
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: points-api, pod-template-hash: rkj2sgcn5k } }
  template:
    metadata: { labels: { app: points-api, pod-template-hash: rkj2sgcn5k } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/points-api:2.2.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: points-api-rkj2sgcn5k-7h46b
  namespace: memberco
  uid: 6bad33c5-cde5-4c36-a116-8d1a51eb9b68
  creationTimestamp: "2026-05-08T14:17:00Z"
  labels: { app: points-api, pod-template-hash: rkj2sgcn5k }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: points-api-rkj2sgcn5k
      uid: 6e97ec4a-923e-43fc-abad-5a8cd1ba8a62
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/memberco/points-api:2.2.2
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-08T14:17:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-16T19:17:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/memberco/points-api:2.2.2
      ready: true
      restartCount: 7
      state: { running: { startedAt: "2026-05-16T19:17:00Z" } }
      lastState:
        terminated:
          {
            exitCode: 1,
            reason: Error,
            startedAt: "2026-05-16T19:16:51Z",
            finishedAt: "2026-05-16T19:16:57Z",
          }
  podIP: 10.244.1.17
