apiVersion: apps/v1
kind: Deployment
metadata:
  name: feed-rank
  namespace: mediahub
  uid: 2e04ae32-57a5-4a71-ad0b-a8c212e6af06
  creationTimestamp: "2026-01-09T11:21:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: feed-rank } }
  template:
    metadata: { labels: { app: feed-rank } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mediahub/feed-rank:11.0.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: "1", memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-30T11:21:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-30T11:21:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "feed-rank-f59d4hxs8q" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: feed-rank-f59d4hxs8q
  namespace: mediahub
  uid: 033a3519-f719-45f5-ad78-168953b41fe7
  creationTimestamp: "2026-04-30T11:21:00Z"
  labels: { app: feed-rank, pod-template-hash: f59d4hxs8q }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: feed-rank
      uid: 2e04ae32-57a5-4a71-ad0b-a8c212e6af06
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: feed-rank, pod-template-hash: f59d4hxs8q } }
  template:
    metadata: { labels: { app: feed-rank, pod-template-hash: f59d4hxs8q } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mediahub/feed-rank:11.0.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: "1", memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: feed-rank-f59d4hxs8q-mj7b5
  namespace: mediahub
  uid: f57246eb-6592-4054-b90b-c4963c8406df
  creationTimestamp: "2026-04-30T11:21:00Z"
  labels: { app: feed-rank, pod-template-hash: f59d4hxs8q }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: feed-rank-f59d4hxs8q
      uid: 033a3519-f719-45f5-ad78-168953b41fe7
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mediahub/feed-rank:11.0.3
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: "1", memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-30T11:21:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-30T11:21:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/mediahub/feed-rank:11.0.3
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-30T11:21:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: feed-rank-f59d4hxs8q-jhs5k
  namespace: mediahub
  uid: 8e49422c-d8da-41dd-a9be-1fdd30d6d1a0
  creationTimestamp: "2026-05-09T10:40:00Z"
  labels: { app: feed-rank, pod-template-hash: f59d4hxs8q }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: feed-rank-f59d4hxs8q
      uid: 033a3519-f719-45f5-ad78-168953b41fe7
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mediahub/feed-rank:11.0.3
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: "1", memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-05-09T10:40:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-09T10:40:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/mediahub/feed-rank:11.0.3
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-09T10:40:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: feed-rank
  namespace: mediahub
  uid: 35543228-952c-4a92-8e9c-777a17627b0b
  creationTimestamp: "2026-03-10T11:21:00Z"
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: feed-rank }
  minReplicas: 1
  maxReplicas: 2
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
status:
  currentReplicas: 2
  desiredReplicas: 2
  lastScaleTime: "2026-05-09T10:40:00Z"
  currentMetrics:
    - { type: Resource, resource: { name: cpu, current: { averageUtilization: 98, averageValue: 980m } } }
  conditions:
    - type: AbleToScale
      status: "True"
      lastTransitionTime: "2026-04-30T11:21:00Z"
      reason: ReadyForNewScale
      message: recommended size matches current size
    - type: ScalingActive
      status: "True"
      lastTransitionTime: "2026-04-30T11:21:00Z"
      reason: ValidMetricFound
      message: the HPA was able to successfully calculate a replica count from cpu resource utilization (percentage of request)
    - type: ScalingLimited
      status: "True"
      lastTransitionTime: "2026-05-09T10:53:00Z"
      reason: TooManyReplicas
      message: the desired replica count is more than the maximum replica count
