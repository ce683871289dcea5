apiVersion: v1
kind: ConfigMap
metadata:
  name: bi-sync-settings
  namespace: carenet
  uid: d22831e5-b373-4500-8186-9863c84bace7
  creationTimestamp: "2026-03-11T12:58:00Z"
  managedFields:
    - manager: kubectl-client-side-apply
      operation: Update
      apiVersion: v1
      time: "2026-05-10T12:21:00Z"
      fieldsType: FieldsV1
      fieldsV1: { "f:data": {} }
data: { DB_HOST: visits-pg, POOL_MIN_IDLE: "48", POOL_MAX: "48" }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: appt-api
  namespace: carenet
  uid: 48d04a74-5657-49c0-8b67-ac47c97cab13
  creationTimestamp: "2026-01-10T12:58:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: appt-api } }
  template:
    metadata: { labels: { app: appt-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/carenet/appt-api:3.9.0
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
      lastTransitionTime: "2026-05-01T12:58:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-01T12:58:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "appt-api-j5xgcd8zpc" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: appt-api-j5xgcd8zpc
  namespace: carenet
  uid: 3de80b28-ef46-472a-bd15-2fe63c17b9af
  creationTimestamp: "2026-05-01T12:58:00Z"
  labels: { app: appt-api, pod-template-hash: j5xgcd8zpc }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: appt-api
      uid: 48d04a74-5657-49c0-8b67-ac47c97cab13
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: appt-api, pod-template-hash: j5xgcd8zpc } }
  template:
    metadata: { labels: { app: appt-api, pod-template-hash: j5xgcd8zpc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/carenet/appt-api:3.9.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: appt-api-j5xgcd8zpc-cgncq
  namespace: carenet
  uid: f247067d-7003-48fe-b362-e7de97056a5b
  creationTimestamp: "2026-05-01T12:58:00Z"
  labels: { app: appt-api, pod-template-hash: j5xgcd8zpc }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: appt-api-j5xgcd8zpc
      uid: 3de80b28-ef46-472a-bd15-2fe63c17b9af
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/carenet/appt-api:3.9.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-01T12:58:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-01T12:58:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/carenet/appt-api:3.9.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-01T12:58:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bi-sync
  namespace: carenet
  uid: f0c60d1f-cab4-4a40-9e8f-0e928c9ca08b
  creationTimestamp: "2026-01-10T12:58:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: bi-sync } }
  template:
    metadata: { labels: { app: bi-sync } }
    spec:
      containers:
        - name: main
          image: registry.example.com/carenet/bi-sync:0.8.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          envFrom: [{ configMapRef: { name: bi-sync-settings } }]
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-01T12:58:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-01T12:58:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "bi-sync-bx75qdcxdl" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: bi-sync-bx75qdcxdl
  namespace: carenet
  uid: 208f4d5a-a1b3-4e56-9024-cfec79a6dfe6
  creationTimestamp: "2026-05-01T12:58:00Z"
  labels: { app: bi-sync, pod-template-hash: bx75qdcxdl }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: bi-sync
      uid: f0c60d1f-cab4-4a40-9e8f-0e928c9ca08b
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: bi-sync, pod-template-hash: bx75qdcxdl } }
  template:
    metadata: { labels: { app: bi-sync, pod-template-hash: bx75qdcxdl } }
    spec:
      containers:
        - name: main
          image: registry.example.com/carenet/bi-sync:0.8.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          envFrom: [{ configMapRef: { name: bi-sync-settings } }]
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: bi-sync-bx75qdcxdl-xpfrc
  namespace: carenet
  uid: d44e3045-67de-4bc9-9633-8c7e7f56a8ac
  creationTimestamp: "2026-05-10T12:24:00Z"
  labels: { app: bi-sync, pod-template-hash: bx75qdcxdl }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: bi-sync-bx75qdcxdl
      uid: 208f4d5a-a1b3-4e56-9024-cfec79a6dfe6
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/carenet/bi-sync:0.8.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      envFrom: [{ configMapRef: { name: bi-sync-settings } }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-10T12:24:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-10T12:24:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/carenet/bi-sync:0.8.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-10T12:24:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Pod
metadata:
  name: bi-sync-bx75qdcxdl-wgc7n
  namespace: carenet
  uid: 4d05e62b-0e95-4515-a901-caa6162a1d0c
  creationTimestamp: "2026-05-10T12:24:00Z"
  labels: { app: bi-sync, pod-template-hash: bx75qdcxdl }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: bi-sync-bx75qdcxdl
      uid: 208f4d5a-a1b3-4e56-9024-cfec79a6dfe6
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/carenet/bi-sync:0.8.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      envFrom: [{ configMapRef: { name: bi-sync-settings } }]
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-05-10T12:24:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-10T12:24:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/carenet/bi-sync:0.8.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-10T12:24:06Z" } }
  podIP: 10.244.2.31
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: visits-pg
  namespace: carenet
  uid: edab2f78-fd29-407a-aa5d-a551db452079
  creationTimestamp: "2026-03-11T12:58:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: visits-pg
  selector: { matchLabels: { app: visits-pg } }
  template:
    metadata: { labels: { app: visits-pg } }
    spec:
      containers:
        - name: main
          image: registry.example.com/library/postgres:16.4
          ports: [{ containerPort: 5432 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          args: [-c, max_connections=100]
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  currentRevision: visits-pg-5qz7j7rr96
  updateRevision: visits-pg-5qz7j7rr96
---
apiVersion: v1
kind: Pod
metadata:
  name: visits-pg-0
  namespace: carenet
  uid: 22128a55-0913-4342-9d38-c129eaea041a
  creationTimestamp: "2026-05-01T12:58:00Z"
  labels: { app: visits-pg, controller-revision-hash: visits-pg-5qz7j7rr96 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: visits-pg
      uid: edab2f78-fd29-407a-aa5d-a551db452079
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ports: [{ containerPort: 5432 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      args: [-c, max_connections=100]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-01T12:58:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-01T12:58:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-01T12:58:06Z" } }
  podIP: 10.244.1.38
---
apiVersion: v1
kind: Service
metadata:
  name: visits-pg
  namespace: carenet
  uid: fce43630-d069-4bb6-8f70-62dffb44b108
  creationTimestamp: "2026-03-11T12:58:00Z"
spec: { clusterIP: None, selector: { app: visits-pg }, ports: [{ port: 5432, targetPort: 5432 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: visits-pg-25zj8
  namespace: carenet
  uid: 61119912-7c6a-4187-9392-61839d449899
  creationTimestamp: "2026-03-11T12:58:00Z"
  labels: { kubernetes.io/service-name: visits-pg }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: visits-pg
      uid: fce43630-d069-4bb6-8f70-62dffb44b108
      controller: true
addressType: IPv4
ports: [{ port: 5432 }]
endpoints:
  - addresses: [10.244.1.38]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: visits-pg-0, namespace: carenet }
