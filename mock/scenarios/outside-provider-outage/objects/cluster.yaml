apiVersion: apps/v1
kind: Deployment
metadata:
  name: otp-sender
  namespace: idplat
  uid: 4dd23a15-075a-41a3-88a8-ee0129bb5c83
  creationTimestamp: "2026-01-03T11:39:00Z"
  annotations:
    { deployment.kubernetes.io/revision: "31", kubernetes.io/change-cause: Update the Dutch translations }
  generation: 31
spec:
  replicas: 1
  selector: { matchLabels: { app: otp-sender } }
  template:
    metadata: { labels: { app: otp-sender } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/otp-sender:1.22.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 31
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-21T11:39:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-03T11:25:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "otp-sender-7mqtd9q8hd" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: otp-sender-7mqtd9q8hd
  namespace: idplat
  uid: 4c341a88-417b-4055-893f-9d2164c78806
  creationTimestamp: "2026-05-03T11:25:00Z"
  labels: { app: otp-sender, pod-template-hash: 7mqtd9q8hd }
  annotations:
    { deployment.kubernetes.io/revision: "31", kubernetes.io/change-cause: Update the Dutch translations }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: otp-sender
      uid: 4dd23a15-075a-41a3-88a8-ee0129bb5c83
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: otp-sender, pod-template-hash: 7mqtd9q8hd } }
  template:
    metadata: { labels: { app: otp-sender, pod-template-hash: 7mqtd9q8hd } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/otp-sender:1.22.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: otp-sender.dd8b374819aebf3f
  namespace: idplat
  uid: 1d7097a6-f680-4b7c-84a3-40ad5056cb5c
  creationTimestamp: "2026-05-03T11:25:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: idplat
  name: otp-sender
  uid: 4dd23a15-075a-41a3-88a8-ee0129bb5c83
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set otp-sender-7mqtd9q8hd from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-03T11:25:00Z"
lastTimestamp: "2026-05-03T11:25:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: otp-sender-7mqtd9q8hd-kw2xx
  namespace: idplat
  uid: 682ad6e1-0eb6-466d-9eac-5e2d89a9c8a3
  creationTimestamp: "2026-05-03T11:25:00Z"
  labels: { app: otp-sender, pod-template-hash: 7mqtd9q8hd }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: otp-sender-7mqtd9q8hd
      uid: 4c341a88-417b-4055-893f-9d2164c78806
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/idplat/otp-sender:1.22.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-03T11:25:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-03T11:25:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/idplat/otp-sender:1.22.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-03T11:25:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: otp-sender-pm7xs629g8
  namespace: idplat
  uid: 933119b6-b8f0-40c9-b010-15ae5fb7d024
  creationTimestamp: "2026-04-21T11:39:00Z"
  labels: { app: otp-sender, pod-template-hash: pm7xs629g8 }
  annotations: { deployment.kubernetes.io/revision: "30" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: otp-sender
      uid: 4dd23a15-075a-41a3-88a8-ee0129bb5c83
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: otp-sender, pod-template-hash: pm7xs629g8 } }
  template:
    metadata: { labels: { app: otp-sender, pod-template-hash: pm7xs629g8 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/idplat/otp-sender:1.22.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
