apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: suggest-kv
  namespace: findit
  uid: 0485ed9e-0e2e-4de1-ab7a-3cb3c41a8506
  creationTimestamp: "2026-03-16T11:03:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: suggest-kv
  selector: { matchLabels: { app: suggest-kv } }
  template:
    metadata: { labels: { app: suggest-kv } }
    spec:
      containers:
        - name: main
          image: registry.example.com/library/valkey:8.0.1
          ports: [{ containerPort: 6379 }]
          resources: { requests: { cpu: 250m, memory: 2Gi }, limits: { cpu: "1", memory: 2Gi } }
          args: [--maxmemory, 1700mb, --maxmemory-policy, allkeys-lru, --save, ""]
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  currentRevision: suggest-kv-465c7gmcwh
  updateRevision: suggest-kv-465c7gmcwh
---
apiVersion: v1
kind: Pod
metadata:
  name: suggest-kv-0
  namespace: findit
  uid: af446c77-c8fc-447c-a160-082da14f74ab
  creationTimestamp: "2026-04-05T11:03:00Z"
  labels: { app: suggest-kv, controller-revision-hash: suggest-kv-465c7gmcwh }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: suggest-kv
      uid: 0485ed9e-0e2e-4de1-ab7a-3cb3c41a8506
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/library/valkey:8.0.1
      ports: [{ containerPort: 6379 }]
      resources: { requests: { cpu: 250m, memory: 2Gi }, limits: { cpu: "1", memory: 2Gi } }
      args: [--maxmemory, 1700mb, --maxmemory-policy, allkeys-lru, --save, ""]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-05T11:03:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-05T11:03:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/library/valkey:8.0.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-05T11:03:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Service
metadata:
  name: suggest-kv
  namespace: findit
  uid: 8a31166a-6428-4e95-b7b2-1773c8294aaf
  creationTimestamp: "2026-03-16T11:03:00Z"
spec: { clusterIP: None, selector: { app: suggest-kv }, ports: [{ port: 6379, targetPort: 6379 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: suggest-kv-lgd5r
  namespace: findit
  uid: a81bb6c9-4bbd-4b78-8ba9-de53a110ae92
  creationTimestamp: "2026-03-16T11:03:00Z"
  labels: { kubernetes.io/service-name: suggest-kv }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: suggest-kv
      uid: 8a31166a-6428-4e95-b7b2-1773c8294aaf
      controller: true
addressType: IPv4
ports: [{ port: 6379 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: suggest-kv-0, namespace: findit }
