apiVersion: apps/v1
kind: Deployment
metadata:
  name: rx-gateway
  namespace: carenet
  uid: 04a90333-4f26-4c6a-b6eb-36e03969b20d
  creationTimestamp: "2025-12-31T16:48:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: rx-gateway } }
  template:
    metadata: { labels: { app: rx-gateway } }
    spec:
      containers:
        - name: main
          image: registry.example.com/carenet/rx-gateway:4.0.9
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
      lastTransitionTime: "2026-04-21T16:48:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-21T16:48:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "rx-gateway-lw9lzch4xx" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: rx-gateway-lw9lzch4xx
  namespace: carenet
  uid: 9452ad2e-c0ed-4943-afd5-2c822585ccd0
  creationTimestamp: "2026-04-21T16:48:00Z"
  labels: { app: rx-gateway, pod-template-hash: lw9lzch4xx }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: rx-gateway
      uid: 04a90333-4f26-4c6a-b6eb-36e03969b20d
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: rx-gateway, pod-template-hash: lw9lzch4xx } }
  template:
    metadata: { labels: { app: rx-gateway, pod-template-hash: lw9lzch4xx } }
    spec:
      containers:
        - name: main
          image: registry.example.com/carenet/rx-gateway:4.0.9
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: rx-gateway-lw9lzch4xx-95gnq
  namespace: carenet
  uid: a747f263-1162-46c5-8171-a1c3402aea95
  creationTimestamp: "2026-04-21T16:48:00Z"
  labels: { app: rx-gateway, pod-template-hash: lw9lzch4xx }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: rx-gateway-lw9lzch4xx
      uid: 9452ad2e-c0ed-4943-afd5-2c822585ccd0
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/carenet/rx-gateway:4.0.9
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-21T16:48:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-21T16:48:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/carenet/rx-gateway:4.0.9
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-21T16:48:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: drug-registry
  namespace: carenet
  uid: dea782ee-2f13-4f93-8729-6104e9ee12a3
  creationTimestamp: "2025-12-31T16:48:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: drug-registry } }
  template:
    metadata: { labels: { app: drug-registry } }
    spec:
      volumes: [{ name: tls, secret: { secretName: drug-registry-tls } }]
      containers:
        - name: main
          image: registry.example.com/carenet/drug-registry:2.7.0
          ports: [{ containerPort: 8443 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: tls, mountPath: /etc/tls }]
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-21T16:48:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-21T16:48:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "drug-registry-9n6qzxmgf4" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: drug-registry-9n6qzxmgf4
  namespace: carenet
  uid: 2e0e90c3-5788-4f2d-92e6-1de82cc5640c
  creationTimestamp: "2026-04-21T16:48:00Z"
  labels: { app: drug-registry, pod-template-hash: 9n6qzxmgf4 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: drug-registry
      uid: dea782ee-2f13-4f93-8729-6104e9ee12a3
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: drug-registry, pod-template-hash: 9n6qzxmgf4 } }
  template:
    metadata: { labels: { app: drug-registry, pod-template-hash: 9n6qzxmgf4 } }
    spec:
      volumes: [{ name: tls, secret: { secretName: drug-registry-tls } }]
      containers:
        - name: main
          image: registry.example.com/carenet/drug-registry:2.7.0
          ports: [{ containerPort: 8443 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: tls, mountPath: /etc/tls }]
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: drug-registry-9n6qzxmgf4-bwc8p
  namespace: carenet
  uid: d7bd4d3c-aab6-4e8d-8538-85810089e70a
  creationTimestamp: "2026-04-21T16:48:00Z"
  labels: { app: drug-registry, pod-template-hash: 9n6qzxmgf4 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: drug-registry-9n6qzxmgf4
      uid: 2e0e90c3-5788-4f2d-92e6-1de82cc5640c
      controller: true
spec:
  volumes: [{ name: tls, secret: { secretName: drug-registry-tls } }]
  containers:
    - name: main
      image: registry.example.com/carenet/drug-registry:2.7.0
      ports: [{ containerPort: 8443 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: tls, mountPath: /etc/tls }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-21T16:48:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-21T16:48:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/carenet/drug-registry:2.7.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-21T16:48:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Service
metadata:
  name: drug-registry
  namespace: carenet
  uid: d633f3c2-74bc-4dcc-b614-057f3101467f
  creationTimestamp: "2026-03-01T16:48:00Z"
spec: { selector: { app: drug-registry }, ports: [{ port: 8443, targetPort: 8443 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: drug-registry-cj8ps
  namespace: carenet
  uid: 26398b88-36d2-475b-bd5e-5b0e64ca6f2f
  creationTimestamp: "2026-03-01T16:48:00Z"
  labels: { kubernetes.io/service-name: drug-registry }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: drug-registry
      uid: d633f3c2-74bc-4dcc-b614-057f3101467f
      controller: true
addressType: IPv4
ports: [{ port: 8443 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: drug-registry-9n6qzxmgf4-bwc8p, namespace: carenet }
