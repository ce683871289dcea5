apiVersion: apps/v1
kind: Deployment
metadata:
  name: wishlist-api
  namespace: storefront
  uid: f8e8523a-35ce-4429-aacc-f14390757a32
  creationTimestamp: "2025-12-12T16:05:00Z"
  annotations: { deployment.kubernetes.io/revision: "9" }
  generation: 9
spec:
  replicas: 1
  selector: { matchLabels: { app: wishlist-api } }
  template:
    metadata: { labels: { app: wishlist-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/wishlist-api:1.14.O
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 9
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-03-30T16:05:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "False"
      lastTransitionTime: "2026-04-11T15:53:00Z"
      reason: ProgressDeadlineExceeded
      message: ReplicaSet "wishlist-api-57q24j8frx" has timed out progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wishlist-api-57q24j8frx
  namespace: storefront
  uid: 4b6ceb1e-96dc-4540-84ea-06d0664efdcf
  creationTimestamp: "2026-04-11T15:43:00Z"
  labels: { app: wishlist-api, pod-template-hash: 57q24j8frx }
  annotations: { deployment.kubernetes.io/revision: "9" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: wishlist-api
      uid: f8e8523a-35ce-4429-aacc-f14390757a32
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: wishlist-api, pod-template-hash: 57q24j8frx } }
  template:
    metadata: { labels: { app: wishlist-api, pod-template-hash: 57q24j8frx } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/wishlist-api:1.14.O
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Event
metadata:
  name: wishlist-api.25bcd4735e97b0b4
  namespace: storefront
  uid: 9e8fb13e-bc62-434f-8066-d4f6f11bdddb
  creationTimestamp: "2026-04-11T15:43:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: storefront
  name: wishlist-api
  uid: f8e8523a-35ce-4429-aacc-f14390757a32
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set wishlist-api-57q24j8frx from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-04-11T15:43:00Z"
lastTimestamp: "2026-04-11T15:43:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: wishlist-api-57q24j8frx-hfxfk
  namespace: storefront
  uid: 6ad54c2a-5e8f-4fe0-8b31-6b993c7fca1f
  creationTimestamp: "2026-04-11T15:43:00Z"
  labels: { app: wishlist-api, pod-template-hash: 57q24j8frx }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: wishlist-api-57q24j8frx
      uid: 4b6ceb1e-96dc-4540-84ea-06d0664efdcf
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/wishlist-api:1.14.O
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Pending
  startTime: "2026-04-11T15:43:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-11T15:43:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/wishlist-api:1.14.O
      ready: false
      restartCount: 0
      state:
        waiting:
          {
            reason: ImagePullBackOff,
            message: 'Back-off pulling image "registry.example.com/storefront/wishlist-api:1.14.O"',
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: wishlist-api-57q24j8frx-hfxfk.2964dd10f2c3416d
  namespace: storefront
  uid: 515290d8-2ce1-4fc0-9047-7f5091a7f7b6
  creationTimestamp: "2026-04-11T15:43:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: storefront
  name: wishlist-api-57q24j8frx-hfxfk
  uid: 6ad54c2a-5e8f-4fe0-8b31-6b993c7fca1f
  fieldPath: spec.containers{main}
type: Warning
reason: Failed
message: 'Failed to pull image "registry.example.com/storefront/wishlist-api:1.14.O": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/storefront/wishlist-api:1.14.O": failed to resolve reference "registry.example.com/storefront/wishlist-api:1.14.O": registry.example.com/storefront/wishlist-api:1.14.O: not found'
source: { component: kubelet }
count: 6
firstTimestamp: "2026-04-11T15:43:12Z"
lastTimestamp: "2026-04-11T16:03:00Z"
---
apiVersion: v1
kind: Event
metadata:
  name: wishlist-api-57q24j8frx-hfxfk.318a4695e21d9fa0
  namespace: storefront
  uid: dfcbf66c-df3c-447e-8ad5-d28217f22f1d
  creationTimestamp: "2026-04-11T15:43:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: storefront
  name: wishlist-api-57q24j8frx-hfxfk
  uid: 6ad54c2a-5e8f-4fe0-8b31-6b993c7fca1f
  fieldPath: spec.containers{main}
type: Normal
reason: BackOff
message: Back-off pulling image "registry.example.com/storefront/wishlist-api:1.14.O"
source: { component: kubelet }
count: 70
firstTimestamp: "2026-04-11T15:43:12Z"
lastTimestamp: "2026-04-11T16:04:30Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wishlist-api-fx7wkkpcdc
  namespace: storefront
  uid: 950ba4e5-acf8-4e5d-8c86-6f2312e66bcd
  creationTimestamp: "2026-03-30T16:05:00Z"
  labels: { app: wishlist-api, pod-template-hash: fx7wkkpcdc }
  annotations: { deployment.kubernetes.io/revision: "8" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: wishlist-api
      uid: f8e8523a-35ce-4429-aacc-f14390757a32
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: wishlist-api, pod-template-hash: fx7wkkpcdc } }
  template:
    metadata: { labels: { app: wishlist-api, pod-template-hash: fx7wkkpcdc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/wishlist-api:1.13.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: wishlist-api-fx7wkkpcdc-dcqfz
  namespace: storefront
  uid: 7ee1d341-0197-4edd-b9bf-9f8b6fbc3a5e
  creationTimestamp: "2026-03-30T16:05:00Z"
  labels: { app: wishlist-api, pod-template-hash: fx7wkkpcdc }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: wishlist-api-fx7wkkpcdc
      uid: 950ba4e5-acf8-4e5d-8c86-6f2312e66bcd
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/wishlist-api:1.13.2
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-03-30T16:05:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-03-30T16:05:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/wishlist-api:1.13.2
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-03-30T16:05:06Z" } }
  podIP: 10.244.2.24
