apiVersion: apps/v1
kind: Deployment
metadata:
  name: clip-encoder
  namespace: mediahub
  uid: e887f886-bd09-42e1-84cd-18817baf95c8
  creationTimestamp: "2025-12-17T14:10:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: clip-encoder } }
  template:
    metadata: { labels: { app: clip-encoder } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mediahub/clip-encoder:0.31.0
          resources:
            {
              requests: { cpu: 250m, memory: 1Gi },
              limits: { cpu: "2", memory: 1Gi, ephemeral-storage: 2Gi },
            }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-07T14:10:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-07T14:10:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "clip-encoder-s9ngb8zrsg" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: clip-encoder-s9ngb8zrsg
  namespace: mediahub
  uid: bf64e28e-e733-410f-838e-2d05a53f9c54
  creationTimestamp: "2026-04-07T14:10:00Z"
  labels: { app: clip-encoder, pod-template-hash: s9ngb8zrsg }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: clip-encoder
      uid: e887f886-bd09-42e1-84cd-18817baf95c8
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: clip-encoder, pod-template-hash: s9ngb8zrsg } }
  template:
    metadata: { labels: { app: clip-encoder, pod-template-hash: s9ngb8zrsg } }
    spec:
      containers:
        - name: main
          image: registry.example.com/mediahub/clip-encoder:0.31.0
          resources:
            {
              requests: { cpu: 250m, memory: 1Gi },
              limits: { cpu: "2", memory: 1Gi, ephemeral-storage: 2Gi },
            }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: clip-encoder-s9ngb8zrsg-htf7x
  namespace: mediahub
  uid: 1c4401d5-a459-42bc-9886-cc5455844909
  creationTimestamp: "2026-04-16T13:26:00Z"
  labels: { app: clip-encoder, pod-template-hash: s9ngb8zrsg }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: clip-encoder-s9ngb8zrsg
      uid: bf64e28e-e733-410f-838e-2d05a53f9c54
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mediahub/clip-encoder:0.31.0
      resources:
        { requests: { cpu: 250m, memory: 1Gi }, limits: { cpu: "2", memory: 1Gi, ephemeral-storage: 2Gi } }
  nodeName: node-a1
status:
  phase: Failed
  startTime: "2026-04-16T13:26:00Z"
  conditions:
    [{ type: Ready, status: "False", lastTransitionTime: "2026-04-16T13:46:00Z", reason: PodFailed }]
  containerStatuses:
    - name: main
      image: registry.example.com/mediahub/clip-encoder:0.31.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 137,
            reason: Error,
            startedAt: "2026-04-16T13:26:12Z",
            finishedAt: "2026-04-16T13:46:00Z",
          }
  podIP: 10.244.1.17
  reason: Evicted
  message: "Pod ephemeral local storage usage exceeds the total limit of containers 2Gi. "
---
apiVersion: v1
kind: Event
metadata:
  name: clip-encoder-s9ngb8zrsg-htf7x.6e8dbd021dd65e7f
  namespace: mediahub
  uid: 0979e648-155a-499d-8925-c86ffeddfb15
  creationTimestamp: "2026-04-16T13:46:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: mediahub
  name: clip-encoder-s9ngb8zrsg-htf7x
  uid: 1c4401d5-a459-42bc-9886-cc5455844909
type: Warning
reason: Evicted
message: "Pod ephemeral local storage usage exceeds the total limit of containers 2Gi. "
source: { component: kubelet }
count: 1
firstTimestamp: "2026-04-16T13:46:00Z"
lastTimestamp: "2026-04-16T13:46:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: clip-encoder-s9ngb8zrsg-bfc48
  namespace: mediahub
  uid: d5872ce9-0091-4fef-9bb5-41107c8dca66
  creationTimestamp: "2026-04-16T13:46:00Z"
  labels: { app: clip-encoder, pod-template-hash: s9ngb8zrsg }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: clip-encoder-s9ngb8zrsg
      uid: bf64e28e-e733-410f-838e-2d05a53f9c54
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mediahub/clip-encoder:0.31.0
      resources:
        { requests: { cpu: 250m, memory: 1Gi }, limits: { cpu: "2", memory: 1Gi, ephemeral-storage: 2Gi } }
  nodeName: node-b1
status:
  phase: Failed
  startTime: "2026-04-16T13:46:00Z"
  conditions:
    [{ type: Ready, status: "False", lastTransitionTime: "2026-04-16T14:06:00Z", reason: PodFailed }]
  containerStatuses:
    - name: main
      image: registry.example.com/mediahub/clip-encoder:0.31.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 137,
            reason: Error,
            startedAt: "2026-04-16T13:46:12Z",
            finishedAt: "2026-04-16T14:06:00Z",
          }
  podIP: 10.244.2.24
  reason: Evicted
  message: "Pod ephemeral local storage usage exceeds the total limit of containers 2Gi. "
---
apiVersion: v1
kind: Event
metadata:
  name: clip-encoder-s9ngb8zrsg-bfc48.8259bbdae435fcdb
  namespace: mediahub
  uid: 7b25ef30-01f7-47d5-9546-7c973f9d53a7
  creationTimestamp: "2026-04-16T14:06:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: mediahub
  name: clip-encoder-s9ngb8zrsg-bfc48
  uid: d5872ce9-0091-4fef-9bb5-41107c8dca66
type: Warning
reason: Evicted
message: "Pod ephemeral local storage usage exceeds the total limit of containers 2Gi. "
source: { component: kubelet }
count: 1
firstTimestamp: "2026-04-16T14:06:00Z"
lastTimestamp: "2026-04-16T14:06:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: clip-encoder-s9ngb8zrsg-52m8r
  namespace: mediahub
  uid: fb5914e5-20a4-463b-9035-2fa7ced40047
  creationTimestamp: "2026-04-16T14:06:00Z"
  labels: { app: clip-encoder, pod-template-hash: s9ngb8zrsg }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: clip-encoder-s9ngb8zrsg
      uid: bf64e28e-e733-410f-838e-2d05a53f9c54
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/mediahub/clip-encoder:0.31.0
      resources:
        { requests: { cpu: 250m, memory: 1Gi }, limits: { cpu: "2", memory: 1Gi, ephemeral-storage: 2Gi } }
  nodeName: node-c1
status:
  phase: Running
  startTime: "2026-04-16T14:06:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-16T14:06:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/mediahub/clip-encoder:0.31.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-16T14:06:06Z" } }
  podIP: 10.244.3.31
