apiVersion: apps/v1
kind: Deployment
metadata:
  name: link-shortener
  namespace: datalab
  uid: 34f566bb-6091-40c3-a4ce-65a5bdf6b267
  creationTimestamp: "2025-12-19T17:24:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: link-shortener } }
  template:
    metadata: { labels: { app: link-shortener } }
    spec:
      containers:
        - {
            name: main,
            image: "registry.example.com/datalab/link-shortener:1.6.0",
            ports: [{ containerPort: 8080 }],
          }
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
      lastTransitionTime: "2026-04-18T17:20:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-09T17:24:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "link-shortener-l79zwsrnvh" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: link-shortener-l79zwsrnvh
  namespace: datalab
  uid: d4570373-d100-4e8d-a9cd-3589892a77f0
  creationTimestamp: "2026-04-09T17:24:00Z"
  labels: { app: link-shortener, pod-template-hash: l79zwsrnvh }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: link-shortener
      uid: 34f566bb-6091-40c3-a4ce-65a5bdf6b267
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: link-shortener, pod-template-hash: l79zwsrnvh } }
  template:
    metadata: { labels: { app: link-shortener, pod-template-hash: l79zwsrnvh } }
    spec:
      containers:
        - {
            name: main,
            image: "registry.example.com/datalab/link-shortener:1.6.0",
            ports: [{ containerPort: 8080 }],
          }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: link-shortener-l79zwsrnvh-bmj6n
  namespace: datalab
  uid: 0b5bfebc-b77b-4552-8cd9-5d3fd554ed5e
  creationTimestamp: "2026-04-09T17:24:00Z"
  labels: { app: link-shortener, pod-template-hash: l79zwsrnvh }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: link-shortener-l79zwsrnvh
      uid: d4570373-d100-4e8d-a9cd-3589892a77f0
      controller: true
spec:
  containers:
    - {
        name: main,
        image: "registry.example.com/datalab/link-shortener:1.6.0",
        ports: [{ containerPort: 8080 }],
      }
  nodeName: node-a1
status:
  phase: Failed
  startTime: "2026-04-09T17:24:00Z"
  conditions:
    [{ type: Ready, status: "False", lastTransitionTime: "2026-04-18T17:20:00Z", reason: PodFailed }]
  containerStatuses:
    - name: main
      image: registry.example.com/datalab/link-shortener:1.6.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 137,
            reason: Error,
            startedAt: "2026-04-09T17:25:00Z",
            finishedAt: "2026-04-18T17:20:00Z",
          }
  podIP: 10.244.1.17
  reason: Evicted
  message: "The node was low on resource: memory. Threshold quantity: 100Mi, available: 61240Ki. Container main was using 184320Ki, request is 0, has larger consumption of memory. "
---
apiVersion: v1
kind: Event
metadata:
  name: link-shortener-l79zwsrnvh-bmj6n.ecccda9e3c967558
  namespace: datalab
  uid: c03e4eac-ca07-4253-99e6-4e988c1b297f
  creationTimestamp: "2026-04-18T17:20:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: datalab
  name: link-shortener-l79zwsrnvh-bmj6n
  uid: 0b5bfebc-b77b-4552-8cd9-5d3fd554ed5e
type: Warning
reason: Evicted
message: "The node was low on resource: memory. Threshold quantity: 100Mi, available: 61240Ki. Container main was using 184320Ki, request is 0, has larger consumption of memory. "
source: { component: kubelet }
count: 1
firstTimestamp: "2026-04-18T17:20:00Z"
lastTimestamp: "2026-04-18T17:20:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: link-shortener-l79zwsrnvh-66ttd
  namespace: datalab
  uid: b7a4c60a-fc7d-4a99-930e-68a05a0625f9
  creationTimestamp: "2026-04-18T17:20:00Z"
  labels: { app: link-shortener, pod-template-hash: l79zwsrnvh }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: link-shortener-l79zwsrnvh
      uid: d4570373-d100-4e8d-a9cd-3589892a77f0
      controller: true
spec:
  containers:
    - {
        name: main,
        image: "registry.example.com/datalab/link-shortener:1.6.0",
        ports: [{ containerPort: 8080 }],
      }
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-04-18T17:20:00Z"
      reason: Unschedulable
      message: "0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."
---
apiVersion: v1
kind: Event
metadata:
  name: link-shortener-l79zwsrnvh-66ttd.b5f9a57aad617079
  namespace: datalab
  uid: 67e2e846-ddd1-44fc-8034-8bb9d80feb34
  creationTimestamp: "2026-04-18T17:20:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: datalab
  name: link-shortener-l79zwsrnvh-66ttd
  uid: b7a4c60a-fc7d-4a99-930e-68a05a0625f9
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."
source: { component: default-scheduler }
count: 2
firstTimestamp: "2026-04-18T17:20:00Z"
lastTimestamp: "2026-04-18T17:23:00Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cohort-calc
  namespace: datalab
  uid: e66a153d-eaad-4a24-8074-68f0d4335d31
  creationTimestamp: "2025-12-19T17:24:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: cohort-calc } }
  template:
    metadata: { labels: { app: cohort-calc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/datalab/cohort-calc:0.9.0
          resources: { requests: { cpu: "1", memory: 14500Mi } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-09T17:24:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-09T17:24:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "cohort-calc-w8rl8pdmhb" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: cohort-calc-w8rl8pdmhb
  namespace: datalab
  uid: 2fd0f7cd-a893-40bb-8e94-b68ad713c802
  creationTimestamp: "2026-04-09T17:24:00Z"
  labels: { app: cohort-calc, pod-template-hash: w8rl8pdmhb }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: cohort-calc
      uid: e66a153d-eaad-4a24-8074-68f0d4335d31
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: cohort-calc, pod-template-hash: w8rl8pdmhb } }
  template:
    metadata: { labels: { app: cohort-calc, pod-template-hash: w8rl8pdmhb } }
    spec:
      containers:
        - name: main
          image: registry.example.com/datalab/cohort-calc:0.9.0
          resources: { requests: { cpu: "1", memory: 14500Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: cohort-calc-w8rl8pdmhb-nkjdq
  namespace: datalab
  uid: 83e5a935-3057-42f7-8559-9167296d3dab
  creationTimestamp: "2026-04-09T17:24:00Z"
  labels: { app: cohort-calc, pod-template-hash: w8rl8pdmhb }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: cohort-calc-w8rl8pdmhb
      uid: 2fd0f7cd-a893-40bb-8e94-b68ad713c802
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/datalab/cohort-calc:0.9.0
      resources: { requests: { cpu: "1", memory: 14500Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-09T17:24:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-09T17:24:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/datalab/cohort-calc:0.9.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-09T17:24:06Z" } }
  podIP: 10.244.1.31
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: 8d22a2c6-b2de-4b43-b1ef-bfffe46cf824
  creationTimestamp: "2026-01-18T17:24:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: { taints: [{ key: node.kubernetes.io/memory-pressure, effect: NoSchedule }] }
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: MemoryPressure
      status: "True"
      lastTransitionTime: "2026-04-18T17:19:48Z"
      reason: KubeletHasInsufficientMemory
      message: kubelet has insufficient memory available
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-18T17:24:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
