apiVersion: apps/v1
kind: Deployment
metadata:
  name: badge-sync
  namespace: intranet
  uid: 3411f0a3-6242-49b6-9a6d-6b788c9f9177
  creationTimestamp: "2026-01-21T10:45:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: badge-sync } }
  template:
    metadata: { labels: { app: badge-sync } }
    spec:
      containers:
        - name: main
          image: registry.example.com/intranet/badge-sync:0.14.0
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
      lastTransitionTime: "2026-05-21T10:12:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-06T10:45:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "badge-sync-j8f6pmq7bn" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: badge-sync-j8f6pmq7bn
  namespace: intranet
  uid: ac3e9ecc-7453-4fa5-812e-a1f8d88e018b
  creationTimestamp: "2026-04-06T10:45:00Z"
  labels: { app: badge-sync, pod-template-hash: j8f6pmq7bn }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: badge-sync
      uid: 3411f0a3-6242-49b6-9a6d-6b788c9f9177
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: badge-sync, pod-template-hash: j8f6pmq7bn } }
  template:
    metadata: { labels: { app: badge-sync, pod-template-hash: j8f6pmq7bn } }
    spec:
      containers:
        - name: main
          image: registry.example.com/intranet/badge-sync:0.14.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: badge-sync-j8f6pmq7bn-cpnpx
  namespace: intranet
  uid: c69fc374-181c-47f4-9b7b-efb6988ac627
  creationTimestamp: "2026-04-06T10:45:00Z"
  labels: { app: badge-sync, pod-template-hash: j8f6pmq7bn }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: badge-sync-j8f6pmq7bn
      uid: ac3e9ecc-7453-4fa5-812e-a1f8d88e018b
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/intranet/badge-sync:0.14.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-06T10:45:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-05-21T10:12:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/intranet/badge-sync:0.14.0
      ready: false
      restartCount: 11
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=main pod=badge-sync-j8f6pmq7bn-cpnpx_intranet(c69fc374-181c-47f4-9b7b-efb6988ac627)
      lastState:
        terminated:
          {
            exitCode: 1,
            reason: Error,
            startedAt: "2026-05-21T10:42:54Z",
            finishedAt: "2026-05-21T10:43:00Z",
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: badge-sync-j8f6pmq7bn-cpnpx.014776896a4065ca
  namespace: intranet
  uid: 1ebe541b-9dd0-48d9-8512-661eb68e01ec
  creationTimestamp: "2026-05-21T10:12:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: intranet
  name: badge-sync-j8f6pmq7bn-cpnpx
  uid: c69fc374-181c-47f4-9b7b-efb6988ac627
  fieldPath: spec.containers{main}
type: Warning
reason: BackOff
message: Back-off restarting failed container main in pod badge-sync-j8f6pmq7bn-cpnpx_intranet(c69fc374-181c-47f4-9b7b-efb6988ac627)
source: { component: kubelet }
count: 132
firstTimestamp: "2026-05-21T10:12:30Z"
lastTimestamp: "2026-05-21T10:44:30Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lunch-menu
  namespace: intranet
  uid: 87cc1437-67e2-4877-8a11-43e4ea9b2b6b
  creationTimestamp: "2026-01-21T10:45:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: lunch-menu } }
  template:
    metadata: { labels: { app: lunch-menu } }
    spec:
      containers:
        - name: main
          image: registry.example.com/intranet/lunch-menu:2.0.1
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
      lastTransitionTime: "2026-05-09T10:45:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-21T10:07:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "lunch-menu-smx2m794gz" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lunch-menu-smx2m794gz
  namespace: intranet
  uid: 87e564df-3b52-4b40-9a5f-4841e9e3da38
  creationTimestamp: "2026-05-21T10:07:00Z"
  labels: { app: lunch-menu, pod-template-hash: smx2m794gz }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: lunch-menu
      uid: 87cc1437-67e2-4877-8a11-43e4ea9b2b6b
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: lunch-menu, pod-template-hash: smx2m794gz } }
  template:
    metadata: { labels: { app: lunch-menu, pod-template-hash: smx2m794gz } }
    spec:
      containers:
        - name: main
          image: registry.example.com/intranet/lunch-menu:2.0.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: lunch-menu.03b0fc10442f487b
  namespace: intranet
  uid: ff704473-33fa-4f60-947d-a197144774ae
  creationTimestamp: "2026-05-21T10:07:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: intranet
  name: lunch-menu
  uid: 87cc1437-67e2-4877-8a11-43e4ea9b2b6b
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set lunch-menu-smx2m794gz from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-21T10:07:00Z"
lastTimestamp: "2026-05-21T10:07:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: lunch-menu-smx2m794gz-6x9h4
  namespace: intranet
  uid: 7b0ff02f-a979-452e-9bcd-faf96ecdcf9c
  creationTimestamp: "2026-05-21T10:07:00Z"
  labels: { app: lunch-menu, pod-template-hash: smx2m794gz }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: lunch-menu-smx2m794gz
      uid: 87e564df-3b52-4b40-9a5f-4841e9e3da38
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/intranet/lunch-menu:2.0.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-21T10:07:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-21T10:07:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/intranet/lunch-menu:2.0.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-21T10:07:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lunch-menu-rfhlpf5zc8
  namespace: intranet
  uid: 98e94e02-7fc5-42a9-956f-f16ca8f99daa
  creationTimestamp: "2026-05-09T10:45:00Z"
  labels: { app: lunch-menu, pod-template-hash: rfhlpf5zc8 }
  annotations: { deployment.kubernetes.io/revision: "3" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: lunch-menu
      uid: 87cc1437-67e2-4877-8a11-43e4ea9b2b6b
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: lunch-menu, pod-template-hash: rfhlpf5zc8 } }
  template:
    metadata: { labels: { app: lunch-menu, pod-template-hash: rfhlpf5zc8 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/intranet/lunch-menu:2.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
