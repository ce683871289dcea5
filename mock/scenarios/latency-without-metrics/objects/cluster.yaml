apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat-relay
  namespace: helpdesk
  uid: 01224f39-7fdd-4788-9ec5-610e22ec1439
  creationTimestamp: "2026-01-22T12:22:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: chat-relay } }
  template:
    metadata: { labels: { app: chat-relay } }
    spec:
      containers:
        - name: main
          image: registry.example.com/helpdesk/chat-relay:6.0.0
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
      lastTransitionTime: "2026-05-13T12:22:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-13T12:22:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "chat-relay-kzgqsw7gng" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: chat-relay-kzgqsw7gng
  namespace: helpdesk
  uid: 740bd8e8-aa90-40b2-b233-340b3c2e4e8a
  creationTimestamp: "2026-05-13T12:22:00Z"
  labels: { app: chat-relay, pod-template-hash: kzgqsw7gng }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: chat-relay
      uid: 01224f39-7fdd-4788-9ec5-610e22ec1439
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: chat-relay, pod-template-hash: kzgqsw7gng } }
  template:
    metadata: { labels: { app: chat-relay, pod-template-hash: kzgqsw7gng } }
    spec:
      containers:
        - name: main
          image: registry.example.com/helpdesk/chat-relay:6.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: chat-relay-kzgqsw7gng-5jgwk
  namespace: helpdesk
  uid: 9fcb715f-9277-49b6-9642-b4492df66e38
  creationTimestamp: "2026-05-13T12:22:00Z"
  labels: { app: chat-relay, pod-template-hash: kzgqsw7gng }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: chat-relay-kzgqsw7gng
      uid: 740bd8e8-aa90-40b2-b233-340b3c2e4e8a
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/helpdesk/chat-relay:6.0.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-13T12:22:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-13T12:22:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/helpdesk/chat-relay:6.0.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-13T12:22:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Service
metadata:
  name: chat-relay
  namespace: helpdesk
  uid: 301d45a5-9089-404d-94fc-08ba6920c1c2
  creationTimestamp: "2026-03-23T12:22:00Z"
spec: { selector: { app: chat-relay }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: chat-relay-lxppc
  namespace: helpdesk
  uid: 7c1865b5-98b9-4331-87f9-e10f5affcb99
  creationTimestamp: "2026-03-23T12:22:00Z"
  labels: { kubernetes.io/service-name: chat-relay }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: chat-relay
      uid: 301d45a5-9089-404d-94fc-08ba6920c1c2
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: chat-relay-kzgqsw7gng-5jgwk, namespace: helpdesk }
