apiVersion: apps/v1
kind: Deployment
metadata:
  name: fare-search
  namespace: tripdesk
  uid: 6ba80691-d78a-49f6-8ddf-3da75ac07c74
  creationTimestamp: "2026-01-06T16:30:00Z"
  annotations:
    { deployment.kubernetes.io/revision: "22", kubernetes.io/change-cause: Hotfix for the panic in 4.8.0 }
  generation: 22
spec:
  replicas: 1
  selector: { matchLabels: { app: fare-search } }
  template:
    metadata: { labels: { app: fare-search } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/fare-search:4.8.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 22
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-06T15:47:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-06T16:14:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "fare-search-8klhm97gx2" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: fare-search-8klhm97gx2
  namespace: tripdesk
  uid: 88235101-d228-4d00-b319-3106f495e002
  creationTimestamp: "2026-05-06T16:14:00Z"
  labels: { app: fare-search, pod-template-hash: 8klhm97gx2 }
  annotations:
    { deployment.kubernetes.io/revision: "22", kubernetes.io/change-cause: Hotfix for the panic in 4.8.0 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: fare-search
      uid: 6ba80691-d78a-49f6-8ddf-3da75ac07c74
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: fare-search, pod-template-hash: 8klhm97gx2 } }
  template:
    metadata: { labels: { app: fare-search, pod-template-hash: 8klhm97gx2 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/fare-search:4.8.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: fare-search.49b125c890156cc9
  namespace: tripdesk
  uid: f6d79d3a-7214-4f45-a43c-d8b97ae60da7
  creationTimestamp: "2026-05-06T16:14:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: tripdesk
  name: fare-search
  uid: 6ba80691-d78a-49f6-8ddf-3da75ac07c74
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set fare-search-8klhm97gx2 from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-06T16:14:00Z"
lastTimestamp: "2026-05-06T16:14:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: fare-search-8klhm97gx2-kcg9z
  namespace: tripdesk
  uid: 9d52b596-3f8b-4e16-9498-ea12c512a535
  creationTimestamp: "2026-05-06T16:14:00Z"
  labels: { app: fare-search, pod-template-hash: 8klhm97gx2 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: fare-search-8klhm97gx2
      uid: 88235101-d228-4d00-b319-3106f495e002
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/fare-search:4.8.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-06T16:14:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-06T16:14:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/fare-search:4.8.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-06T16:14:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: fare-search-mn7cqrtb5q
  namespace: tripdesk
  uid: 392383d6-9a02-4436-8952-afc14c1f2a4e
  creationTimestamp: "2026-05-06T15:47:00Z"
  labels: { app: fare-search, pod-template-hash: mn7cqrtb5q }
  annotations: { deployment.kubernetes.io/revision: "21", kubernetes.io/change-cause: Add fare bundles }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: fare-search
      uid: 6ba80691-d78a-49f6-8ddf-3da75ac07c74
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: fare-search, pod-template-hash: mn7cqrtb5q } }
  template:
    metadata: { labels: { app: fare-search, pod-template-hash: mn7cqrtb5q } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/fare-search:4.8.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: fare-search-tqgmtscprx
  namespace: tripdesk
  uid: fde5673b-d041-4a15-b099-e9a92fbb1d1a
  creationTimestamp: "2026-04-28T16:30:00Z"
  labels: { app: fare-search, pod-template-hash: tqgmtscprx }
  annotations: { deployment.kubernetes.io/revision: "20" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: fare-search
      uid: 6ba80691-d78a-49f6-8ddf-3da75ac07c74
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: fare-search, pod-template-hash: tqgmtscprx } }
  template:
    metadata: { labels: { app: fare-search, pod-template-hash: tqgmtscprx } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/fare-search:4.7.6
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
