apiVersion: apps/v1
kind: Deployment
metadata:
  name: wire-relay
  namespace: cashmgmt
  uid: b88085bc-6c50-47a2-bd57-643fbaf3399c
  creationTimestamp: "2026-01-20T09:08:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: wire-relay } }
  template:
    metadata: { labels: { app: wire-relay } }
    spec:
      containers:
        - name: main
          image: registry.example.com/cashmgmt/wire-relay:1.8.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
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
      lastTransitionTime: "2026-05-20T08:50:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-11T09:08:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "wire-relay-ls28cmgfkv" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wire-relay-ls28cmgfkv
  namespace: cashmgmt
  uid: 6f112bc7-1ae1-44ec-9a45-29b016b314f2
  creationTimestamp: "2026-05-11T09:08:00Z"
  labels: { app: wire-relay, pod-template-hash: ls28cmgfkv }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: wire-relay
      uid: b88085bc-6c50-47a2-bd57-643fbaf3399c
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: wire-relay, pod-template-hash: ls28cmgfkv } }
  template:
    metadata: { labels: { app: wire-relay, pod-template-hash: ls28cmgfkv } }
    spec:
      containers:
        - name: main
          image: registry.example.com/cashmgmt/wire-relay:1.8.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
