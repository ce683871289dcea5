apiVersion: apps/v1
kind: Deployment
metadata:
  name: venue-api
  namespace: boxoffice
  uid: 6f900032-e3f5-4125-bfa1-18a98af7c302
  creationTimestamp: "2026-01-16T12:40:00Z"
  annotations: { deployment.kubernetes.io/revision: "11" }
  generation: 11
spec:
  replicas: 1
  selector: { matchLabels: { app: venue-api } }
  template:
    metadata: { labels: { app: venue-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/venue-api:3.6.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 11
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-16T11:44:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-16T12:00:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "venue-api-btzrmngcjp" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: venue-api-btzrmngcjp
  namespace: boxoffice
  uid: c9018952-0e37-4d18-a128-58f986ad709c
  creationTimestamp: "2026-05-02T12:40:00Z"
  labels: { app: venue-api, pod-template-hash: btzrmngcjp }
  annotations: { deployment.kubernetes.io/revision: "11", deployment.kubernetes.io/revision-history: "9" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: venue-api
      uid: 6f900032-e3f5-4125-bfa1-18a98af7c302
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: venue-api, pod-template-hash: btzrmngcjp } }
  template:
    metadata: { labels: { app: venue-api, pod-template-hash: btzrmngcjp } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/venue-api:3.6.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: venue-api.2a0f305e5b45a9f0
  namespace: boxoffice
  uid: 7a83d2b2-47f8-4a58-81d2-5f861942efb0
  creationTimestamp: "2026-05-16T12:00:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: boxoffice
  name: venue-api
  uid: 6f900032-e3f5-4125-bfa1-18a98af7c302
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set venue-api-btzrmngcjp from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-16T12:00:00Z"
lastTimestamp: "2026-05-16T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: venue-api-btzrmngcjp-nhlsk
  namespace: boxoffice
  uid: b926f4be-7841-4e86-b3fa-bf32ad8da72b
  creationTimestamp: "2026-05-16T12:00:00Z"
  labels: { app: venue-api, pod-template-hash: btzrmngcjp }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: venue-api-btzrmngcjp
      uid: c9018952-0e37-4d18-a128-58f986ad709c
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/boxoffice/venue-api:3.6.2
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-16T12:00:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-16T12:00:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/boxoffice/venue-api:3.6.2
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-16T12:00:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: venue-api-4q8p5dhtc2
  namespace: boxoffice
  uid: 61175310-0a85-44cc-a5bd-6349eb2d9c16
  creationTimestamp: "2026-05-16T11:44:00Z"
  labels: { app: venue-api, pod-template-hash: 4q8p5dhtc2 }
  annotations: { deployment.kubernetes.io/revision: "10" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: venue-api
      uid: 6f900032-e3f5-4125-bfa1-18a98af7c302
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: venue-api, pod-template-hash: 4q8p5dhtc2 } }
  template:
    metadata: { labels: { app: venue-api, pod-template-hash: 4q8p5dhtc2 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/venue-api:3.7.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
