apiVersion: apps/v1
kind: Deployment
metadata:
  name: parcel-track
  namespace: fulfil
  uid: c1107e72-85e3-44e3-90a0-4ba4c36d0b0d
  creationTimestamp: "2026-01-07T08:07:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: parcel-track } }
  template:
    metadata: { labels: { app: parcel-track } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/parcel-track:2.5.2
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
      lastTransitionTime: "2026-05-07T07:38:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-28T08:07:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "parcel-track-n9h8kh2m8q" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: parcel-track-n9h8kh2m8q
  namespace: fulfil
  uid: a60dd31e-db7a-4435-b664-66202b10d364
  creationTimestamp: "2026-04-28T08:07:00Z"
  labels: { app: parcel-track, pod-template-hash: n9h8kh2m8q }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: parcel-track
      uid: c1107e72-85e3-44e3-90a0-4ba4c36d0b0d
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: parcel-track, pod-template-hash: n9h8kh2m8q } }
  template:
    metadata: { labels: { app: parcel-track, pod-template-hash: n9h8kh2m8q } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/parcel-track:2.5.2
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: parcel-track-n9h8kh2m8q-x2vqb
  namespace: fulfil
  uid: 75d66863-7cdd-4e2b-adf0-1c3b93250cc2
  creationTimestamp: "2026-04-28T08:07:00Z"
  labels: { app: parcel-track, pod-template-hash: n9h8kh2m8q }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: parcel-track-n9h8kh2m8q
      uid: a60dd31e-db7a-4435-b664-66202b10d364
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/fulfil/parcel-track:2.5.2
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-28T08:07:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-05-07T07:38:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/fulfil/parcel-track:2.5.2
      ready: false
      restartCount: 10
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=main pod=parcel-track-n9h8kh2m8q-x2vqb_fulfil(75d66863-7cdd-4e2b-adf0-1c3b93250cc2)
      lastState:
        terminated:
          {
            exitCode: 101,
            reason: Error,
            startedAt: "2026-05-07T08:04:54Z",
            finishedAt: "2026-05-07T08:05:00Z",
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: parcel-track-n9h8kh2m8q-x2vqb.d3fe730ef8b6a020
  namespace: fulfil
  uid: f067e834-04e8-43de-b0c7-6d0af9f4d34a
  creationTimestamp: "2026-05-07T07:38:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: fulfil
  name: parcel-track-n9h8kh2m8q-x2vqb
  uid: 75d66863-7cdd-4e2b-adf0-1c3b93250cc2
  fieldPath: spec.containers{main}
type: Warning
reason: BackOff
message: Back-off restarting failed container main in pod parcel-track-n9h8kh2m8q-x2vqb_fulfil(75d66863-7cdd-4e2b-adf0-1c3b93250cc2)
source: { component: kubelet }
count: 116
firstTimestamp: "2026-05-07T07:38:30Z"
lastTimestamp: "2026-05-07T08:06:30Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dispatch-hub
  namespace: fulfil
  uid: e9c390bd-664c-4e02-9f5f-a38527e0b8b5
  creationTimestamp: "2026-01-07T08:07:00Z"
  annotations: { deployment.kubernetes.io/revision: "18", kubernetes.io/change-cause: Structured addresses }
  generation: 18
spec:
  replicas: 1
  selector: { matchLabels: { app: dispatch-hub } }
  template:
    metadata: { labels: { app: dispatch-hub } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/dispatch-hub:9.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 18
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-25T08:07:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-07T07:36:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "dispatch-hub-p4wkm9d4s4" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: dispatch-hub-p4wkm9d4s4
  namespace: fulfil
  uid: 453e243d-0604-420d-aaf5-1d423176a30d
  creationTimestamp: "2026-05-07T07:36:00Z"
  labels: { app: dispatch-hub, pod-template-hash: p4wkm9d4s4 }
  annotations: { deployment.kubernetes.io/revision: "18", kubernetes.io/change-cause: Structured addresses }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: dispatch-hub
      uid: e9c390bd-664c-4e02-9f5f-a38527e0b8b5
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: dispatch-hub, pod-template-hash: p4wkm9d4s4 } }
  template:
    metadata: { labels: { app: dispatch-hub, pod-template-hash: p4wkm9d4s4 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/dispatch-hub:9.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: dispatch-hub.5d5eac46ebee1fcd
  namespace: fulfil
  uid: 1a73074a-bce9-4be6-8a5a-eea4af5913c9
  creationTimestamp: "2026-05-07T07:36:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: fulfil
  name: dispatch-hub
  uid: e9c390bd-664c-4e02-9f5f-a38527e0b8b5
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set dispatch-hub-p4wkm9d4s4 from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-07T07:36:00Z"
lastTimestamp: "2026-05-07T07:36:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: dispatch-hub-p4wkm9d4s4-8mx5g
  namespace: fulfil
  uid: 412c1361-e651-4820-b276-9b3d25f9db32
  creationTimestamp: "2026-05-07T07:36:00Z"
  labels: { app: dispatch-hub, pod-template-hash: p4wkm9d4s4 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: dispatch-hub-p4wkm9d4s4
      uid: 453e243d-0604-420d-aaf5-1d423176a30d
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/fulfil/dispatch-hub:9.0.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-07T07:36:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-07T07:36:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/fulfil/dispatch-hub:9.0.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-07T07:36:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: dispatch-hub-rlhlc4dsj9
  namespace: fulfil
  uid: 64583e40-fd62-41f2-ba6a-cba900c23abf
  creationTimestamp: "2026-04-25T08:07:00Z"
  labels: { app: dispatch-hub, pod-template-hash: rlhlc4dsj9 }
  annotations: { deployment.kubernetes.io/revision: "17" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: dispatch-hub
      uid: e9c390bd-664c-4e02-9f5f-a38527e0b8b5
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: dispatch-hub, pod-template-hash: rlhlc4dsj9 } }
  template:
    metadata: { labels: { app: dispatch-hub, pod-template-hash: rlhlc4dsj9 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/dispatch-hub:8.7.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
