apiVersion: apps/v1
kind: Deployment
metadata:
  name: mail-blast
  namespace: martech
  uid: 44976d44-e62d-4d21-8235-8ad74618359f
  creationTimestamp: "2025-12-18T15:47:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 5
  selector: { matchLabels: { app: mail-blast } }
  template:
    metadata: { labels: { app: mail-blast } }
    spec:
      containers:
        - name: main
          image: registry.example.com/martech/mail-blast:5.5.0
          resources: { requests: { cpu: "1", memory: 512Mi }, limits: { cpu: "1", memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  unavailableReplicas: 3
  conditions:
    - type: Available
      status: "False"
      lastTransitionTime: "2026-04-08T15:47:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-08T15:47:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "mail-blast-rj24kbmhr2" has successfully progressed.
    - type: ReplicaFailure
      status: "True"
      lastTransitionTime: "2026-04-17T15:30:00Z"
      reason: FailedCreate
      message: 'pods "mail-blast-rj24kbmhr2-x7k2q" is forbidden: exceeded quota: team-compute, requested: requests.cpu=1, used: requests.cpu=2, limited: requests.cpu=2'
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: mail-blast-rj24kbmhr2
  namespace: martech
  uid: 2fa682ec-e89f-4315-86f7-03778e0c2bb0
  creationTimestamp: "2026-04-08T15:47:00Z"
  labels: { app: mail-blast, pod-template-hash: rj24kbmhr2 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: mail-blast
      uid: 44976d44-e62d-4d21-8235-8ad74618359f
      controller: true
spec:
  replicas: 5
  selector: { matchLabels: { app: mail-blast, pod-template-hash: rj24kbmhr2 } }
  template:
    metadata: { labels: { app: mail-blast, pod-template-hash: rj24kbmhr2 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/martech/mail-blast:5.5.0
          resources: { requests: { cpu: "1", memory: 512Mi }, limits: { cpu: "1", memory: 512Mi } }
status:
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: ReplicaFailure
      status: "True"
      lastTransitionTime: "2026-04-17T15:30:00Z"
      reason: FailedCreate
      message: 'pods "mail-blast-rj24kbmhr2-x7k2q" is forbidden: exceeded quota: team-compute, requested: requests.cpu=1, used: requests.cpu=2, limited: requests.cpu=2'
---
apiVersion: v1
kind: Pod
metadata:
  name: mail-blast-rj24kbmhr2-mmw7b
  namespace: martech
  uid: ed0b6ea6-b3d0-4058-a74a-80f83bdacd64
  creationTimestamp: "2026-04-08T15:47:00Z"
  labels: { app: mail-blast, pod-template-hash: rj24kbmhr2 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: mail-blast-rj24kbmhr2
      uid: 2fa682ec-e89f-4315-86f7-03778e0c2bb0
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/martech/mail-blast:5.5.0
      resources: { requests: { cpu: "1", memory: 512Mi }, limits: { cpu: "1", memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-08T15:47:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-08T15:47:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/martech/mail-blast:5.5.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-08T15:47:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: mail-blast-rj24kbmhr2-cs9jg
  namespace: martech
  uid: 8d066d97-3510-4150-a559-b6cd99989ada
  creationTimestamp: "2026-04-08T15:47:00Z"
  labels: { app: mail-blast, pod-template-hash: rj24kbmhr2 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: mail-blast-rj24kbmhr2
      uid: 2fa682ec-e89f-4315-86f7-03778e0c2bb0
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/martech/mail-blast:5.5.0
      resources: { requests: { cpu: "1", memory: 512Mi }, limits: { cpu: "1", memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-08T15:47:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-08T15:47:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/martech/mail-blast:5.5.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-08T15:47:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Event
metadata:
  name: mail-blast-rj24kbmhr2.acb31d36b43d9f33
  namespace: martech
  uid: d3f51835-4d83-44ef-a9d3-a763e739d786
  creationTimestamp: "2026-04-17T15:30:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  namespace: martech
  name: mail-blast-rj24kbmhr2
  uid: 2fa682ec-e89f-4315-86f7-03778e0c2bb0
type: Warning
reason: FailedCreate
message: 'Error creating: pods "mail-blast-rj24kbmhr2-x7k2q" is forbidden: exceeded quota: team-compute, requested: requests.cpu=1, used: requests.cpu=2, limited: requests.cpu=2'
source: { component: replicaset-controller }
count: 16
firstTimestamp: "2026-04-17T15:30:00Z"
lastTimestamp: "2026-04-17T15:45:00Z"
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team-compute
  namespace: martech
  uid: 800b7533-ceb3-4bb7-9a33-339c8ec44f7b
  creationTimestamp: "2026-02-16T15:47:00Z"
spec: { hard: { requests.cpu: "2", requests.memory: 8Gi } }
status:
  { hard: { requests.cpu: "2", requests.memory: 8Gi }, used: { requests.cpu: "2", requests.memory: 1Gi } }
