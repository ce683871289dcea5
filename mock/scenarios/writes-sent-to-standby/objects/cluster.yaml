apiVersion: v1
kind: ConfigMap
metadata:
  name: profile-api-settings
  namespace: memberco
  uid: 974dab95-227b-4d42-ab13-527a32b171cb
  creationTimestamp: "2026-02-09T14:28:00Z"
  managedFields:
    - manager: kubectl-client-side-apply
      operation: Update
      apiVersion: v1
      time: "2026-04-10T13:44:00Z"
      fieldsType: FieldsV1
      fieldsV1: { "f:data": {} }
data: { DB_WRITE_HOST: acct-pg-west, DB_READ_HOST: acct-pg-east, DB_NAME: profiles }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: profile-api
  namespace: memberco
  uid: 6b0739ab-15dc-457c-9766-5856b05f4714
  creationTimestamp: "2025-12-11T14:28:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: profile-api } }
  template:
    metadata: { labels: { app: profile-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/profile-api:2.8.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          envFrom: [{ configMapRef: { name: profile-api-settings } }]
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-01T14:28:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-01T14:28:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "profile-api-jvchl8d2ql" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: profile-api-jvchl8d2ql
  namespace: memberco
  uid: db71b6db-04a0-4a57-9284-7a8995077c3b
  creationTimestamp: "2026-04-01T14:28:00Z"
  labels: { app: profile-api, pod-template-hash: jvchl8d2ql }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: profile-api
      uid: 6b0739ab-15dc-457c-9766-5856b05f4714
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: profile-api, pod-template-hash: jvchl8d2ql } }
  template:
    metadata: { labels: { app: profile-api, pod-template-hash: jvchl8d2ql } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/profile-api:2.8.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          envFrom: [{ configMapRef: { name: profile-api-settings } }]
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: profile-api-jvchl8d2ql-ngnjs
  namespace: memberco
  uid: e944b51c-f510-45fd-9ba2-508c87c4bb85
  creationTimestamp: "2026-04-10T13:48:00Z"
  labels: { app: profile-api, pod-template-hash: jvchl8d2ql }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: profile-api-jvchl8d2ql
      uid: db71b6db-04a0-4a57-9284-7a8995077c3b
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/memberco/profile-api:2.8.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      envFrom: [{ configMapRef: { name: profile-api-settings } }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-10T13:48:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-10T13:48:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/memberco/profile-api:2.8.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-10T13:48:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: acct-pg-east
  namespace: memberco
  uid: e046da2b-c673-483c-8cc2-ed7825da7a7f
  creationTimestamp: "2026-02-09T14:28:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: acct-pg-east
  selector: { matchLabels: { app: acct-pg-east } }
  template:
    metadata: { labels: { app: acct-pg-east } }
    spec:
      containers:
        - name: main
          image: registry.example.com/library/postgres:16.4
          ports: [{ containerPort: 5432 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  currentRevision: acct-pg-east-tgp46nl5s2
  updateRevision: acct-pg-east-tgp46nl5s2
---
apiVersion: v1
kind: Pod
metadata:
  name: acct-pg-east-0
  namespace: memberco
  uid: d96780cb-554f-4f19-afa1-5f14c325acc5
  creationTimestamp: "2026-04-01T14:28:00Z"
  labels: { app: acct-pg-east, controller-revision-hash: acct-pg-east-tgp46nl5s2 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: acct-pg-east
      uid: e046da2b-c673-483c-8cc2-ed7825da7a7f
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ports: [{ containerPort: 5432 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-01T14:28:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-01T14:28:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-01T14:28:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Service
metadata:
  name: acct-pg-east
  namespace: memberco
  uid: bfdb4164-8c23-4ccd-919d-ecd03939e535
  creationTimestamp: "2026-02-09T14:28:00Z"
spec: { clusterIP: None, selector: { app: acct-pg-east }, ports: [{ port: 5432, targetPort: 5432 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: acct-pg-east-ghcfj
  namespace: memberco
  uid: c87b4d38-41d1-42b0-a7ae-1c067257469e
  creationTimestamp: "2026-02-09T14:28:00Z"
  labels: { kubernetes.io/service-name: acct-pg-east }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: acct-pg-east
      uid: bfdb4164-8c23-4ccd-919d-ecd03939e535
      controller: true
addressType: IPv4
ports: [{ port: 5432 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: acct-pg-east-0, namespace: memberco }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: acct-pg-west
  namespace: memberco
  uid: 82071c85-9ca8-4a5e-8afd-4f3cd7a068fc
  creationTimestamp: "2026-02-09T14:28:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: acct-pg-west
  selector: { matchLabels: { app: acct-pg-west } }
  template:
    metadata: { labels: { app: acct-pg-west } }
    spec:
      containers:
        - name: main
          image: registry.example.com/library/postgres:16.4
          ports: [{ containerPort: 5432 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  currentRevision: acct-pg-west-fgcml6c9ft
  updateRevision: acct-pg-west-fgcml6c9ft
---
apiVersion: v1
kind: Pod
metadata:
  name: acct-pg-west-0
  namespace: memberco
  uid: 117684af-fa03-4dd8-bef5-fe62877bbc38
  creationTimestamp: "2026-04-01T14:28:00Z"
  labels: { app: acct-pg-west, controller-revision-hash: acct-pg-west-fgcml6c9ft }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: acct-pg-west
      uid: 82071c85-9ca8-4a5e-8afd-4f3cd7a068fc
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ports: [{ containerPort: 5432 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-01T14:28:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-01T14:28:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-01T14:28:06Z" } }
  podIP: 10.244.1.31
---
apiVersion: v1
kind: Service
metadata:
  name: acct-pg-west
  namespace: memberco
  uid: 0fff5348-9ada-46c6-a4dd-d5585ed30574
  creationTimestamp: "2026-02-09T14:28:00Z"
spec: { clusterIP: None, selector: { app: acct-pg-west }, ports: [{ port: 5432, targetPort: 5432 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: acct-pg-west-jrtkg
  namespace: memberco
  uid: 311a0bf6-0ebb-449a-afe4-e4472f3cfe5a
  creationTimestamp: "2026-02-09T14:28:00Z"
  labels: { kubernetes.io/service-name: acct-pg-west }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: acct-pg-west
      uid: 0fff5348-9ada-46c6-a4dd-d5585ed30574
      controller: true
addressType: IPv4
ports: [{ port: 5432 }]
endpoints:
  - addresses: [10.244.1.31]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: acct-pg-west-0, namespace: memberco }
