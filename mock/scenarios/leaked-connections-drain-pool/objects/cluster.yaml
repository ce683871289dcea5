apiVersion: apps/v1
kind: Deployment
metadata:
  name: refund-api
  namespace: tripdesk
  uid: e22a01ff-2689-431f-b4f5-a906549ca450
  creationTimestamp: "2026-01-02T10:02:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: refund-api } }
  template:
    metadata: { labels: { app: refund-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/refund-api:2.19.0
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
      lastTransitionTime: "2026-04-23T10:02:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-23T10:02:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "refund-api-jkp45z9wq7" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: refund-api-jkp45z9wq7
  namespace: tripdesk
  uid: 44d449b2-98db-410a-ae3b-b9629c78f403
  creationTimestamp: "2026-04-23T10:02:00Z"
  labels: { app: refund-api, pod-template-hash: jkp45z9wq7 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: refund-api
      uid: e22a01ff-2689-431f-b4f5-a906549ca450
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: refund-api, pod-template-hash: jkp45z9wq7 } }
  template:
    metadata: { labels: { app: refund-api, pod-template-hash: jkp45z9wq7 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/refund-api:2.19.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: refund-api-jkp45z9wq7-bhqtb
  namespace: tripdesk
  uid: 4cb69550-350f-4802-b089-c90c374c23a4
  creationTimestamp: "2026-04-23T10:02:00Z"
  labels: { app: refund-api, pod-template-hash: jkp45z9wq7 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: refund-api-jkp45z9wq7
      uid: 44d449b2-98db-410a-ae3b-b9629c78f403
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/refund-api:2.19.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-23T10:02:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-23T10:02:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/refund-api:2.19.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-23T10:02:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: fares-pg
  namespace: tripdesk
  uid: 7eec6145-11e8-4f8b-b5d1-c0bb11a34769
  creationTimestamp: "2026-03-03T10:02:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: fares-pg
  selector: { matchLabels: { app: fares-pg } }
  template:
    metadata: { labels: { app: fares-pg } }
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
  currentRevision: fares-pg-mdlpqgcp65
  updateRevision: fares-pg-mdlpqgcp65
---
apiVersion: v1
kind: Pod
metadata:
  name: fares-pg-0
  namespace: tripdesk
  uid: 42a5e391-d96c-436b-9696-3377287d782c
  creationTimestamp: "2026-04-23T10:02:00Z"
  labels: { app: fares-pg, controller-revision-hash: fares-pg-mdlpqgcp65 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: fares-pg
      uid: 7eec6145-11e8-4f8b-b5d1-c0bb11a34769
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
  startTime: "2026-04-23T10:02:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-23T10:02:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/library/postgres:16.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-23T10:02:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Service
metadata:
  name: fares-pg
  namespace: tripdesk
  uid: 74fd3849-f0b0-484c-8b16-c83adf0cfad6
  creationTimestamp: "2026-03-03T10:02:00Z"
spec: { clusterIP: None, selector: { app: fares-pg }, ports: [{ port: 5432, targetPort: 5432 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: fares-pg-f2wnw
  namespace: tripdesk
  uid: 5b506e57-6175-4d2f-a5dd-150e98f99ad5
  creationTimestamp: "2026-03-03T10:02:00Z"
  labels: { kubernetes.io/service-name: fares-pg }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: fares-pg
      uid: 74fd3849-f0b0-484c-8b16-c83adf0cfad6
      controller: true
addressType: IPv4
ports: [{ port: 5432 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: fares-pg-0, namespace: tripdesk }
