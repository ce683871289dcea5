apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: wiki-store-data
  namespace: intranet
  uid: 1e480379-0bff-45fc-b342-8319c96dade5
  creationTimestamp: "2026-02-23T17:06:00Z"
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard-ssd
  resources: { requests: { storage: 20Gi } }
  volumeName: pvc-1e480379-0bff-45fc-b342-8319c96dade5
status: { phase: Bound, accessModes: [ReadWriteOnce], capacity: { storage: 20Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: wiki-store
  namespace: intranet
  uid: e76472ae-c95f-4f79-abd9-7960a249b000
  creationTimestamp: "2025-12-25T17:06:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: wiki-store } }
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
  template:
    metadata: { labels: { app: wiki-store } }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: wiki-store-data } }]
      containers:
        - name: main
          image: registry.example.com/intranet/wiki-store:5.4.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: data, mountPath: /srv/data }]
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-12T17:06:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "False"
      lastTransitionTime: "2026-04-24T16:49:00Z"
      reason: ProgressDeadlineExceeded
      message: ReplicaSet "wiki-store-wtbw94tfc2" has timed out progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wiki-store-wtbw94tfc2
  namespace: intranet
  uid: 5d4fe95a-e305-4257-b62d-0656e11c9d2e
  creationTimestamp: "2026-04-24T16:39:00Z"
  labels: { app: wiki-store, pod-template-hash: wtbw94tfc2 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: wiki-store
      uid: e76472ae-c95f-4f79-abd9-7960a249b000
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: wiki-store, pod-template-hash: wtbw94tfc2 } }
  template:
    metadata: { labels: { app: wiki-store, pod-template-hash: wtbw94tfc2 } }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: wiki-store-data } }]
      containers:
        - name: main
          image: registry.example.com/intranet/wiki-store:5.4.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: data, mountPath: /srv/data }]
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Event
metadata:
  name: wiki-store.2a939196723b261e
  namespace: intranet
  uid: b45810af-e6f0-475f-8e89-7e1b7077c2bf
  creationTimestamp: "2026-04-24T16:39:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: intranet
  name: wiki-store
  uid: e76472ae-c95f-4f79-abd9-7960a249b000
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set wiki-store-wtbw94tfc2 from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-04-24T16:39:00Z"
lastTimestamp: "2026-04-24T16:39:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: wiki-store-wtbw94tfc2-qwx4h
  namespace: intranet
  uid: edf5efcb-ae55-45bf-b487-99411a314b4a
  creationTimestamp: "2026-04-24T16:39:00Z"
  labels: { app: wiki-store, pod-template-hash: wtbw94tfc2 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: wiki-store-wtbw94tfc2
      uid: 5d4fe95a-e305-4257-b62d-0656e11c9d2e
      controller: true
spec:
  volumes: [{ name: data, persistentVolumeClaim: { claimName: wiki-store-data } }]
  containers:
    - name: main
      image: registry.example.com/intranet/wiki-store:5.4.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: data, mountPath: /srv/data }]
  nodeName: node-b1
status:
  phase: Pending
  startTime: "2026-04-24T16:39:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-24T16:39:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/intranet/wiki-store:5.4.0
      ready: false
      restartCount: 0
      state: { waiting: { reason: ContainerCreating } }
---
apiVersion: v1
kind: Event
metadata:
  name: wiki-store-wtbw94tfc2-qwx4h.42c4f4cd3be0cae7
  namespace: intranet
  uid: 59cabfa5-dc6c-4a81-9519-2bf657e30340
  creationTimestamp: "2026-04-24T16:39:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: intranet
  name: wiki-store-wtbw94tfc2-qwx4h
  uid: edf5efcb-ae55-45bf-b487-99411a314b4a
type: Warning
reason: FailedAttachVolume
message: Multi-Attach error for volume "pvc-1e480379-0bff-45fc-b342-8319c96dade5" Volume is already used by pod(s) wiki-store-l52j7mqlgd-swktd
source: { component: attachdetach-controller }
count: 1
firstTimestamp: "2026-04-24T16:39:12Z"
lastTimestamp: "2026-04-24T16:39:12Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wiki-store-l52j7mqlgd
  namespace: intranet
  uid: 93a074c1-ab6d-4086-be1d-319c8ef66ebb
  creationTimestamp: "2026-04-12T17:06:00Z"
  labels: { app: wiki-store, pod-template-hash: l52j7mqlgd }
  annotations: { deployment.kubernetes.io/revision: "3" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: wiki-store
      uid: e76472ae-c95f-4f79-abd9-7960a249b000
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: wiki-store, pod-template-hash: l52j7mqlgd } }
  template:
    metadata: { labels: { app: wiki-store, pod-template-hash: l52j7mqlgd } }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: wiki-store-data } }]
      containers:
        - name: main
          image: registry.example.com/intranet/wiki-store:5.3.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: data, mountPath: /srv/data }]
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: wiki-store-l52j7mqlgd-swktd
  namespace: intranet
  uid: 26279043-2fa1-4be7-a4a5-744863c2d9c5
  creationTimestamp: "2026-04-12T17:06:00Z"
  labels: { app: wiki-store, pod-template-hash: l52j7mqlgd }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: wiki-store-l52j7mqlgd
      uid: 93a074c1-ab6d-4086-be1d-319c8ef66ebb
      controller: true
spec:
  volumes: [{ name: data, persistentVolumeClaim: { claimName: wiki-store-data } }]
  containers:
    - name: main
      image: registry.example.com/intranet/wiki-store:5.3.2
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: data, mountPath: /srv/data }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-12T17:06:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-12T17:06:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/intranet/wiki-store:5.3.2
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-12T17:06:06Z" } }
  podIP: 10.244.2.24
