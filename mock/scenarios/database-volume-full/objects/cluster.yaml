apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart-api
  namespace: storefront
  uid: bb6145a4-27cb-45fb-b140-8aa365b8c9f0
  creationTimestamp: "2025-12-24T15:29:00Z"
  annotations:
    { deployment.kubernetes.io/revision: "7", kubernetes.io/change-cause: Reword the empty-basket text }
  generation: 7
spec:
  replicas: 1
  selector: { matchLabels: { app: cart-api } }
  template:
    metadata: { labels: { app: cart-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/cart-api:6.2.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 7
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-11T15:29:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-23T14:37:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "cart-api-jl87qzjrtp" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: cart-api-jl87qzjrtp
  namespace: storefront
  uid: 2d52ee44-1605-41f3-97d9-e1846f999f42
  creationTimestamp: "2026-04-23T14:37:00Z"
  labels: { app: cart-api, pod-template-hash: jl87qzjrtp }
  annotations:
    { deployment.kubernetes.io/revision: "7", kubernetes.io/change-cause: Reword the empty-basket text }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: cart-api
      uid: bb6145a4-27cb-45fb-b140-8aa365b8c9f0
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: cart-api, pod-template-hash: jl87qzjrtp } }
  template:
    metadata: { labels: { app: cart-api, pod-template-hash: jl87qzjrtp } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/cart-api:6.2.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: cart-api.6a10731de1f42ccb
  namespace: storefront
  uid: 94dba3da-ae5c-4267-8571-57c79ad53c3d
  creationTimestamp: "2026-04-23T14:37:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: storefront
  name: cart-api
  uid: bb6145a4-27cb-45fb-b140-8aa365b8c9f0
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set cart-api-jl87qzjrtp from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-04-23T14:37:00Z"
lastTimestamp: "2026-04-23T14:37:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-api-jl87qzjrtp-v79s2
  namespace: storefront
  uid: fd22e5aa-5df6-4ce8-8982-ce26b4a09c83
  creationTimestamp: "2026-04-23T14:37:00Z"
  labels: { app: cart-api, pod-template-hash: jl87qzjrtp }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: cart-api-jl87qzjrtp
      uid: 2d52ee44-1605-41f3-97d9-e1846f999f42
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/cart-api:6.2.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-23T14:37:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-23T14:37:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/cart-api:6.2.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-23T14:37:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: cart-api-jmpg2m48rm
  namespace: storefront
  uid: 325b26a4-3d5a-4a79-b2e3-f66229cdf664
  creationTimestamp: "2026-04-11T15:29:00Z"
  labels: { app: cart-api, pod-template-hash: jmpg2m48rm }
  annotations: { deployment.kubernetes.io/revision: "6" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: cart-api
      uid: bb6145a4-27cb-45fb-b140-8aa365b8c9f0
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: cart-api, pod-template-hash: jmpg2m48rm } }
  template:
    metadata: { labels: { app: cart-api, pod-template-hash: jmpg2m48rm } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/cart-api:6.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ledger-db-data
  namespace: storefront
  uid: bd1e854d-5876-491e-bc6f-d581d89101ea
  creationTimestamp: "2026-02-22T15:29:00Z"
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard-ssd
  resources: { requests: { storage: 20Gi } }
  volumeName: pvc-bd1e854d-5876-491e-bc6f-d581d89101ea
status: { phase: Bound, accessModes: [ReadWriteOnce], capacity: { storage: 20Gi } }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ledger-db
  namespace: storefront
  uid: 3391bacc-2ba7-4f82-878c-e0d6d41fce17
  creationTimestamp: "2026-02-22T15:29:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: ledger-db
  selector: { matchLabels: { app: ledger-db } }
  template:
    metadata: { labels: { app: ledger-db } }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: ledger-db-data } }]
      containers:
        - name: main
          image: registry.example.com/library/postgres:16.4
          ports: [{ containerPort: 5432 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: data, mountPath: /var/lib/postgresql/data }]
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  currentRevision: ledger-db-t92sdqtjn8
  updateRevision: ledger-db-t92sdqtjn8
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-db-0
  namespace: storefront
  uid: 04ea4978-1fa8-4089-8feb-5a2925cf23c3
  creationTimestamp: "2026-04-14T15:29:00Z"
  labels: { app: ledger-db, controller-revision-hash: ledger-db-t92sdqtjn8 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: ledger-db
      uid: 3391bacc-2ba7-4f82-878c-e0d6d41fce17
      controller: true
spec:
  volumes: [{ name: data, persistentVolumeClaim: { claimName: ledger-db-data } }]
  containers:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ports: [{ containerPort: 5432 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: data, mountPath: /var/lib/postgresql/data }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-14T15:29:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-23T15:10:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ready: false
      restartCount: 8
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=main pod=ledger-db-0_storefront(04ea4978-1fa8-4089-8feb-5a2925cf23c3)
      lastState:
        terminated:
          {
            exitCode: 1,
            reason: Error,
            startedAt: "2026-04-23T15:26:54Z",
            finishedAt: "2026-04-23T15:27:00Z",
          }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Event
metadata:
  name: ledger-db-0.1b35a45e58f40997
  namespace: storefront
  uid: f29af0d7-e175-42fe-a6a5-cac52dd750a3
  creationTimestamp: "2026-04-23T15:10:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: storefront
  name: ledger-db-0
  uid: 04ea4978-1fa8-4089-8feb-5a2925cf23c3
  fieldPath: spec.containers{main}
type: Warning
reason: BackOff
message: Back-off restarting failed container main in pod ledger-db-0_storefront(04ea4978-1fa8-4089-8feb-5a2925cf23c3)
source: { component: kubelet }
count: 76
firstTimestamp: "2026-04-23T15:10:30Z"
lastTimestamp: "2026-04-23T15:28:30Z"
---
apiVersion: v1
kind: Service
metadata:
  name: ledger-db
  namespace: storefront
  uid: f942d36b-30a8-4793-9fb5-87ad08fc5cc7
  creationTimestamp: "2026-02-22T15:29:00Z"
spec: { selector: { app: ledger-db }, ports: [{ port: 5432, targetPort: 5432 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ledger-db-g8mxc
  namespace: storefront
  uid: cca42e36-b745-464f-a1ac-267bf2fd4eb3
  creationTimestamp: "2026-02-22T15:29:00Z"
  labels: { kubernetes.io/service-name: ledger-db }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: ledger-db
      uid: f942d36b-30a8-4793-9fb5-87ad08fc5cc7
      controller: true
addressType: IPv4
ports: [{ port: 5432 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: false }
    targetRef: { kind: Pod, name: ledger-db-0, namespace: storefront }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: standard-ssd, creationTimestamp: "2026-01-23T15:29:00Z" }
provisioner: disk.csi.example.com
allowVolumeExpansion: true
