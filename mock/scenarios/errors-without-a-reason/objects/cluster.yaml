apiVersion: apps/v1
kind: Deployment
metadata:
  name: perk-api
  namespace: memberco
  uid: 2e120a24-bca0-4e25-a182-f3e727724151
  creationTimestamp: "2026-01-23T13:59:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: perk-api } }
  template:
    metadata: { labels: { app: perk-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/perk-api:3.3.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-27T13:59:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-27T13:59:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "perk-api-jw9bbf2b7d" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: perk-api-jw9bbf2b7d
  namespace: memberco
  uid: 0218a9c7-3fac-47da-8da8-a3693254d695
  creationTimestamp: "2026-04-27T13:59:00Z"
  labels: { app: perk-api, pod-template-hash: jw9bbf2b7d }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: perk-api
      uid: 2e120a24-bca0-4e25-a182-f3e727724151
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: perk-api, pod-template-hash: jw9bbf2b7d } }
  template:
    metadata: { labels: { app: perk-api, pod-template-hash: jw9bbf2b7d } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/perk-api:3.3.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: perk-api-jw9bbf2b7d-nkk7t
  namespace: memberco
  uid: 2f30cc46-1612-4656-a93f-ceaad1ff7ee8
  creationTimestamp: "2026-04-27T13:59:00Z"
  labels: { app: perk-api, pod-template-hash: jw9bbf2b7d }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: perk-api-jw9bbf2b7d
      uid: 0218a9c7-3fac-47da-8da8-a3693254d695
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/memberco/perk-api:3.3.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-27T13:59:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-27T13:59:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/memberco/perk-api:3.3.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-27T13:59:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: perk-api-jw9bbf2b7d-shznq
  namespace: memberco
  uid: 0c095866-4df2-4ebb-902a-2230d96a7272
  creationTimestamp: "2026-04-27T13:59:00Z"
  labels: { app: perk-api, pod-template-hash: jw9bbf2b7d }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: perk-api-jw9bbf2b7d
      uid: 0218a9c7-3fac-47da-8da8-a3693254d695
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/memberco/perk-api:3.3.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-27T13:59:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-27T13:59:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/memberco/perk-api:3.3.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-27T13:59:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tier-lookup
  namespace: memberco
  uid: 3fe2e368-8b05-4976-89ab-7adc7370c504
  creationTimestamp: "2026-01-23T13:59:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: tier-lookup } }
  template:
    metadata: { labels: { app: tier-lookup } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/tier-lookup:1.1.0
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
      lastTransitionTime: "2026-05-14T13:59:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-14T13:59:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "tier-lookup-jp2tb96p4x" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tier-lookup-jp2tb96p4x
  namespace: memberco
  uid: 62ba6a0b-fd09-4447-bf76-df917bbb2480
  creationTimestamp: "2026-05-14T13:59:00Z"
  labels: { app: tier-lookup, pod-template-hash: jp2tb96p4x }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: tier-lookup
      uid: 3fe2e368-8b05-4976-89ab-7adc7370c504
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: tier-lookup, pod-template-hash: jp2tb96p4x } }
  template:
    metadata: { labels: { app: tier-lookup, pod-template-hash: jp2tb96p4x } }
    spec:
      containers:
        - name: main
          image: registry.example.com/memberco/tier-lookup:1.1.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: tier-lookup-jp2tb96p4x-2bk4w
  namespace: memberco
  uid: d4273eee-06ed-4b88-a2db-bbcd189992b2
  creationTimestamp: "2026-05-14T13:59:00Z"
  labels: { app: tier-lookup, pod-template-hash: jp2tb96p4x }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: tier-lookup-jp2tb96p4x
      uid: 62ba6a0b-fd09-4447-bf76-df917bbb2480
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/memberco/tier-lookup:1.1.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-14T13:59:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-14T13:59:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/memberco/tier-lookup:1.1.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-14T13:59:06Z" } }
  podIP: 10.244.1.31
---
apiVersion: v1
kind: Service
metadata:
  name: tier-lookup
  namespace: memberco
  uid: 8fc6da8c-beac-4358-9aad-7d4832cf0f95
  creationTimestamp: "2026-03-24T13:59:00Z"
spec: { selector: { app: tier-lookup }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tier-lookup-qbqk5
  namespace: memberco
  uid: 42c5c3b3-72fb-4436-b331-5f9232729c8b
  creationTimestamp: "2026-03-24T13:59:00Z"
  labels: { kubernetes.io/service-name: tier-lookup }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: tier-lookup
      uid: 8fc6da8c-beac-4358-9aad-7d4832cf0f95
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.31]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: tier-lookup-jp2tb96p4x-2bk4w, namespace: memberco }
