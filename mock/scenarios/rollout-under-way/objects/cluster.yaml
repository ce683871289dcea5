apiVersion: apps/v1
kind: Deployment
metadata:
  name: hotel-feed
  namespace: tripdesk
  uid: 99ae0f94-b1ea-4341-94fe-89e010f1d824
  creationTimestamp: "2026-01-13T17:49:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: hotel-feed } }
  template:
    metadata: { labels: { app: hotel-feed } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/hotel-feed:5.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /ready, port: 8080 } }
status:
  observedGeneration: 4
  replicas: 3
  updatedReplicas: 1
  readyReplicas: 2
  availableReplicas: 2
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-01T17:49:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-13T17:48:18Z"
      reason: ReplicaSetUpdated
      message: ReplicaSet "hotel-feed-chmwkc6sjl" is progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: hotel-feed-chmwkc6sjl
  namespace: tripdesk
  uid: 72b3135f-7e7f-4193-833c-0cd5a4fda19d
  creationTimestamp: "2026-05-13T17:48:18Z"
  labels: { app: hotel-feed, pod-template-hash: chmwkc6sjl }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: hotel-feed
      uid: 99ae0f94-b1ea-4341-94fe-89e010f1d824
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: hotel-feed, pod-template-hash: chmwkc6sjl } }
  template:
    metadata: { labels: { app: hotel-feed, pod-template-hash: chmwkc6sjl } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/hotel-feed:5.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /ready, port: 8080 } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Event
metadata:
  name: hotel-feed.c1e7e8fe7a38be76
  namespace: tripdesk
  uid: 69f0f2d9-6a55-4a94-83a6-f2a3fce53d4f
  creationTimestamp: "2026-05-13T17:48:18Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: tripdesk
  name: hotel-feed
  uid: 99ae0f94-b1ea-4341-94fe-89e010f1d824
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set hotel-feed-chmwkc6sjl from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-13T17:48:18Z"
lastTimestamp: "2026-05-13T17:48:18Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: hotel-feed-chmwkc6sjl-lcgff
  namespace: tripdesk
  uid: 28291e33-1529-41a1-95ab-1b2587d7b282
  creationTimestamp: "2026-05-13T17:48:18Z"
  labels: { app: hotel-feed, pod-template-hash: chmwkc6sjl }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: hotel-feed-chmwkc6sjl
      uid: 72b3135f-7e7f-4193-833c-0cd5a4fda19d
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/hotel-feed:5.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /ready, port: 8080 } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-13T17:48:18Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-05-13T17:48:18Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/hotel-feed:5.1.0
      ready: false
      restartCount: 0
      state: { running: { startedAt: "2026-05-13T17:48:24Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: hotel-feed-chmwkc6sjl-lcgff.dd0d0bd4a09a75de
  namespace: tripdesk
  uid: 4e6cdd33-b63f-4597-a8fb-4da4b5870ec1
  creationTimestamp: "2026-05-13T17:48:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: tripdesk
  name: hotel-feed-chmwkc6sjl-lcgff
  uid: 28291e33-1529-41a1-95ab-1b2587d7b282
  fieldPath: spec.containers{main}
type: Warning
reason: Unhealthy
message: "Readiness probe failed: HTTP probe failed with statuscode: 503"
source: { component: kubelet }
count: 2
firstTimestamp: "2026-05-13T17:48:30Z"
lastTimestamp: "2026-05-13T17:48:48Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: hotel-feed-nsdzjxqjfq
  namespace: tripdesk
  uid: 55cf30c9-2895-4996-9dfd-dda8ba2fd493
  creationTimestamp: "2026-05-01T17:49:00Z"
  labels: { app: hotel-feed, pod-template-hash: nsdzjxqjfq }
  annotations: { deployment.kubernetes.io/revision: "3" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: hotel-feed
      uid: 99ae0f94-b1ea-4341-94fe-89e010f1d824
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: hotel-feed, pod-template-hash: nsdzjxqjfq } }
  template:
    metadata: { labels: { app: hotel-feed, pod-template-hash: nsdzjxqjfq } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/hotel-feed:5.0.8
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /ready, port: 8080 } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: hotel-feed-nsdzjxqjfq-n45wx
  namespace: tripdesk
  uid: d3b702da-5f9e-403d-af3a-70d4045ee53a
  creationTimestamp: "2026-05-01T17:49:00Z"
  labels: { app: hotel-feed, pod-template-hash: nsdzjxqjfq }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: hotel-feed-nsdzjxqjfq
      uid: 55cf30c9-2895-4996-9dfd-dda8ba2fd493
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/hotel-feed:5.0.8
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /ready, port: 8080 } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-05-01T17:49:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-01T17:49:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/hotel-feed:5.0.8
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-01T17:49:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Pod
metadata:
  name: hotel-feed-nsdzjxqjfq-dxf9z
  namespace: tripdesk
  uid: e8406399-7d4e-4e2f-bf3e-8a338bb25cd8
  creationTimestamp: "2026-05-01T17:49:00Z"
  labels: { app: hotel-feed, pod-template-hash: nsdzjxqjfq }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: hotel-feed-nsdzjxqjfq
      uid: 55cf30c9-2895-4996-9dfd-dda8ba2fd493
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/hotel-feed:5.0.8
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /ready, port: 8080 } }
  nodeName: node-c1
status:
  phase: Running
  startTime: "2026-05-01T17:49:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-01T17:49:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/hotel-feed:5.0.8
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-01T17:49:06Z" } }
  podIP: 10.244.3.31
---
apiVersion: v1
kind: Service
metadata:
  name: hotel-feed
  namespace: tripdesk
  uid: 221cc02b-dab3-490d-8fd7-5b14e034357e
  creationTimestamp: "2026-03-14T17:49:00Z"
spec: { selector: { app: hotel-feed }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: hotel-feed-cpvnf
  namespace: tripdesk
  uid: c2e21051-b8d1-4182-9c40-b8e136479aa2
  creationTimestamp: "2026-03-14T17:49:00Z"
  labels: { kubernetes.io/service-name: hotel-feed }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: hotel-feed
      uid: 221cc02b-dab3-490d-8fd7-5b14e034357e
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: false }
    targetRef: { kind: Pod, name: hotel-feed-chmwkc6sjl-lcgff, namespace: tripdesk }
  - addresses: [10.244.2.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: hotel-feed-nsdzjxqjfq-n45wx, namespace: tripdesk }
  - addresses: [10.244.3.31]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: hotel-feed-nsdzjxqjfq-dxf9z, namespace: tripdesk }
