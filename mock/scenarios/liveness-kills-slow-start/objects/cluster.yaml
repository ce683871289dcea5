apiVersion: apps/v1
kind: Deployment
metadata:
  name: geo-lookup
  namespace: findit
  uid: eed04cbc-f4c5-48bb-94d4-159a5fd2b60d
  creationTimestamp: "2025-12-09T11:14:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: geo-lookup } }
  template:
    metadata: { labels: { app: geo-lookup } }
    spec:
      containers:
        - name: main
          image: registry.example.com/findit/geo-lookup:7.0.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: "1", memory: 2Gi }, limits: { cpu: "2", memory: 2Gi } }
          livenessProbe:
            {
              httpGet: { path: /healthz, port: 8080 },
              initialDelaySeconds: 15,
              periodSeconds: 10,
              failureThreshold: 3,
            }
          readinessProbe: { httpGet: { path: /healthz, port: 8080 } }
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
      lastTransitionTime: "2026-04-08T10:33:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-03-30T11:14:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "geo-lookup-xqzxngjvhf" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: geo-lookup-xqzxngjvhf
  namespace: findit
  uid: 8bf699a4-780f-4960-b652-a14c87f9d292
  creationTimestamp: "2026-03-30T11:14:00Z"
  labels: { app: geo-lookup, pod-template-hash: xqzxngjvhf }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: geo-lookup
      uid: eed04cbc-f4c5-48bb-94d4-159a5fd2b60d
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: geo-lookup, pod-template-hash: xqzxngjvhf } }
  template:
    metadata: { labels: { app: geo-lookup, pod-template-hash: xqzxngjvhf } }
    spec:
      containers:
        - name: main
          image: registry.example.com/findit/geo-lookup:7.0.2
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: "1", memory: 2Gi }, limits: { cpu: "2", memory: 2Gi } }
          livenessProbe:
            {
              httpGet: { path: /healthz, port: 8080 },
              initialDelaySeconds: 15,
              periodSeconds: 10,
              failureThreshold: 3,
            }
          readinessProbe: { httpGet: { path: /healthz, port: 8080 } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: geo-lookup-xqzxngjvhf-rnjsd
  namespace: findit
  uid: 95d47536-8a03-4b1b-a16d-08f4746b03ba
  creationTimestamp: "2026-04-08T10:33:00Z"
  labels: { app: geo-lookup, pod-template-hash: xqzxngjvhf }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: geo-lookup-xqzxngjvhf
      uid: 8bf699a4-780f-4960-b652-a14c87f9d292
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/findit/geo-lookup:7.0.2
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: "1", memory: 2Gi }, limits: { cpu: "2", memory: 2Gi } }
      livenessProbe:
        {
          httpGet: { path: /healthz, port: 8080 },
          initialDelaySeconds: 15,
          periodSeconds: 10,
          failureThreshold: 3,
        }
      readinessProbe: { httpGet: { path: /healthz, port: 8080 } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-08T10:33:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-08T10:33:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/findit/geo-lookup:7.0.2
      ready: false
      restartCount: 12
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=main pod=geo-lookup-xqzxngjvhf-rnjsd_findit(95d47536-8a03-4b1b-a16d-08f4746b03ba)
      lastState:
        terminated:
          {
            exitCode: 143,
            reason: Error,
            startedAt: "2026-04-08T11:11:18Z",
            finishedAt: "2026-04-08T11:12:00Z",
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: geo-lookup-xqzxngjvhf-rnjsd.f7aa854b5b321210
  namespace: findit
  uid: 82a86713-66d8-435b-85ea-1de621100cfc
  creationTimestamp: "2026-04-08T10:33:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: findit
  name: geo-lookup-xqzxngjvhf-rnjsd
  uid: 95d47536-8a03-4b1b-a16d-08f4746b03ba
  fieldPath: spec.containers{main}
type: Warning
reason: BackOff
message: Back-off restarting failed container main in pod geo-lookup-xqzxngjvhf-rnjsd_findit(95d47536-8a03-4b1b-a16d-08f4746b03ba)
source: { component: kubelet }
count: 164
firstTimestamp: "2026-04-08T10:33:30Z"
lastTimestamp: "2026-04-08T11:13:30Z"
---
apiVersion: v1
kind: Event
metadata:
  name: geo-lookup-xqzxngjvhf-rnjsd.62885f19a250fff7
  namespace: findit
  uid: f3465956-6643-4cad-974e-2b7025312225
  creationTimestamp: "2026-04-08T10:33:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: findit
  name: geo-lookup-xqzxngjvhf-rnjsd
  uid: 95d47536-8a03-4b1b-a16d-08f4746b03ba
  fieldPath: spec.containers{main}
type: Warning
reason: Unhealthy
message: 'Liveness probe failed: Get "http://10.244.1.17:8080/healthz": dial tcp 10.244.1.17:8080: connect: connection refused'
source: { component: kubelet }
count: 39
firstTimestamp: "2026-04-08T10:33:12Z"
lastTimestamp: "2026-04-08T11:12:00Z"
---
apiVersion: v1
kind: Event
metadata:
  name: geo-lookup-xqzxngjvhf-rnjsd.b127afe8ac438660
  namespace: findit
  uid: f4fbd763-40ca-47a8-8a0b-05af9eb90d6b
  creationTimestamp: "2026-04-08T10:33:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: findit
  name: geo-lookup-xqzxngjvhf-rnjsd
  uid: 95d47536-8a03-4b1b-a16d-08f4746b03ba
  fieldPath: spec.containers{main}
type: Normal
reason: Killing
message: Container main failed liveness probe, will be restarted
source: { component: kubelet }
count: 13
firstTimestamp: "2026-04-08T10:33:12Z"
lastTimestamp: "2026-04-08T11:12:00Z"
